//! Gives each state a number, so that the search needs only one bit to remember it.
//!
//! A `dense` space computes the number from the levels. A `hashed` one numbers states as it meets
//! them, and so serves jugs of any size. No answer depends on which is used.

mod bits;
mod dense;
mod hashed;

pub(crate) use bits::Bits;
pub(crate) use dense::{dense, forced};
pub(crate) use hashed::{Packing, hashed};

use crate::Result;

/// A state's number.
pub(crate) type State = u32;

/// How many states are handled at a time: one for each lane of a vector.
pub(crate) const BATCH: usize = 16;

/// A number for each state of a batch. Its arithmetic wraps.
pub(crate) type Lanes<S> = fearless_simd::u32x16<S>;

/// One jug's level in each state of a batch. Past the end of a short batch it means nothing.
pub(crate) type Column = [u64; BATCH];

/// The levels of one state of a batch.
#[inline(always)]
pub(crate) fn row(columns: &[Column], index: usize) -> impl Iterator<Item = u64> {
    columns.iter().map(move |column| column[index])
}

/// A move to a state that is not seen.
#[derive(Clone, Copy, Default)]
pub(crate) struct Offer {
    /// The index in the batch of the state that it starts from.
    pub from: u32,
    pub to: State,
    pub litres: u64,
}

/// A numbering of one puzzle's states. A batch has from one to [`BATCH`] of them.
pub(crate) trait Space: Send {
    /// Every number given so far is below this.
    fn len(&self) -> State;

    /// Whether numbering a state takes no memory.
    fn is_dense(&self) -> bool;

    /// The number of some levels. It means nothing if they hold water that the rules do not allow.
    fn number(&mut self, levels: &[u64]) -> Result<State>;

    /// Writes a column for each jug.
    fn unpack(&self, batch: &[State], columns: &mut [Column]);

    /// Lists a batch's offers, and returns how many there are. Each state's come in the order of
    /// `Rules::each_move`. There must be room for every move of a whole batch.
    fn offers(&mut self, batch: &[State], seen: &mut Bits, room: &mut [Offer]) -> Result<usize>;
}
