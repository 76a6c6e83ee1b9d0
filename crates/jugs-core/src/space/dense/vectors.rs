use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::numbering::{Flow, Numbering, PLACES, index};
use crate::rules::Rules;
use crate::space::{BATCH, Bits, Column, Lanes, Offer, Space, State};
use crate::{MAX_JUGS, Move, Place, Result};

/// Makes each move from a whole batch at once, on the widest vectors that the processor has.
/// Against one state at a time, that saves 35% of the time of a small search, and 60% of a large one.
pub(super) struct OnVectors<N> {
    numbering: N,
    jugs: usize,
    /// The drain is an empty jug that nothing can fill.
    sizes: [u32; PLACES],
    /// Every move that the rules allow, in their order.
    moves: Vec<BatchMove>,
}

/// One move, as it was last made from each state of a batch.
#[derive(Default)]
struct BatchMove {
    from: usize,
    to: usize,
    litres: [u32; BATCH],
    reached: [State; BATCH],
    /// The words of the seen states that hold those.
    words: [u32; BATCH],
}

impl<N: Numbering> OnVectors<N> {
    /// `None` if a jug is too large for a lane.
    pub fn boxed(numbering: N, rules: Rules<'_>) -> Option<Box<dyn Space>> {
        let jugs = rules.sizes.len();
        let mut sizes = [u32::MAX; PLACES];
        for (narrow, &size) in zip(&mut sizes, rules.sizes) {
            *narrow = size.try_into().ok()?;
        }
        let mut moves = Vec::with_capacity(rules.most_moves());
        rules.each_move(rules.sizes, |Move { from, to, .. }| {
            moves.push(BatchMove { from: index(from), to: index(to), ..BatchMove::default() });
        });
        Some(Box::new(Self { numbering, jugs, sizes, moves }))
    }

    #[inline(always)]
    fn make_moves<S: Simd>(&mut self, states: Lanes<S>, seen: &Bits) {
        let mut levels = [Lanes::splat(states.simd, 0); PLACES];
        levels[index(Place::Tap)] = Lanes::splat(states.simd, u32::MAX);
        self.numbering.levels(states, &mut levels[..self.jugs]);
        let after = self.numbering.after(states, &levels[..self.jugs]);
        for pour @ &mut BatchMove { from, to, .. } in &mut self.moves {
            let litres = levels[from].min(self.sizes[to] - levels[to]);
            pour.reached = after(Flow { from, to, litres }).to_array();
            pour.litres = litres.to_array();
        }
        // In a pass of their own, the reads overlap.
        for pour in &mut self.moves {
            seen.read_words(&pour.reached, &mut pour.words);
        }
    }

    /// A move that pours nothing leads to its own state, which is seen, and so is no offer.
    #[inline(always)]
    fn list_offers<S: Simd>(&self, simd: S, batch: &[State], room: &mut [Offer]) -> usize {
        let used = (1 << batch.len()) - 1;
        let mut len = 0;
        // The end of a loop over bits cannot be predicted, so each takes a whole word of them.
        for moves in self.moves.chunks(u64::BITS as usize / BATCH) {
            let mut offered = 0;
            for (index, pour) in moves.iter().enumerate() {
                offered |=
                    (Bits::missing(simd, pour.reached, pour.words) & used) << (index * BATCH);
            }
            while offered != 0 {
                let bit = offered.trailing_zeros() as usize;
                let pour = &moves[bit / BATCH];
                let from = bit % BATCH;
                let to = pour.reached[from];
                let litres = pour.litres[from].into();
                room[len] = Offer { from: from as u32, to, litres };
                len += 1;
                offered &= offered - 1;
            }
        }
        len
    }
}

impl<N: Numbering> Space for OnVectors<N> {
    fn len(&self) -> State {
        self.numbering.len()
    }

    fn is_dense(&self) -> bool {
        true
    }

    fn number(&mut self, levels: &[u64]) -> Result<State> {
        Ok(dispatch!(Level::new(), simd => {
            self.numbering.states(simd, |jug| Lanes::splat(simd, levels[jug] as u32))[0]
        }))
    }

    fn unpack(&self, batch: &[State], columns: &mut [Column]) {
        dispatch!(Level::new(), simd => {
            let levels = &mut [Lanes::splat(simd, 0); MAX_JUGS][..self.jugs];
            self.numbering.levels(load(simd, batch), levels);
            for (&mut levels, column) in zip(levels, columns) {
                let (low, high) = levels.widen();
                low.store_slice(&mut column[..BATCH / 2]);
                high.store_slice(&mut column[BATCH / 2..]);
            }
        });
    }

    fn offers(&mut self, batch: &[State], seen: &mut Bits, room: &mut [Offer]) -> Result<usize> {
        Ok(dispatch!(Level::new(), simd => {
            self.make_moves(load(simd, batch), seen);
            self.list_offers(simd, batch, room)
        }))
    }
}

/// A short batch is filled up with its first state, so that every move leads to some state.
#[inline(always)]
fn load<S: Simd>(simd: S, batch: &[State]) -> Lanes<S> {
    let mut states = [0; BATCH];
    for (index, state) in states.iter_mut().enumerate() {
        *state = batch.get(index).copied().unwrap_or(batch[0]);
    }
    Lanes::load_array(simd, states)
}
