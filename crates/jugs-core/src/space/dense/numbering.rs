use fearless_simd::Simd;

use crate::space::{Lanes, State};
use crate::{MAX_JUGS, Place};

/// The jugs, the tap and the drain.
pub(super) const PLACES: usize = MAX_JUGS + 2;

/// Where a place stands among those.
pub(super) fn index(place: Place) -> usize {
    match place {
        Place::Jug(jug) => jug,
        Place::Tap => MAX_JUGS,
        Place::Drain => MAX_JUGS + 1,
    }
}

/// The move between two places, made from each state of a batch.
#[derive(Clone, Copy)]
pub(super) struct Flow<S: Simd> {
    pub from: usize,
    pub to: usize,
    pub litres: Lanes<S>,
}

/// Numbers a batch of states at once, by arithmetic. Levels come as one [`Lanes`] for each jug.
///
/// Whatever handles lanes is always inlined, so that it is compiled for the processor's vectors.
pub(super) trait Numbering: Send + 'static {
    /// How many numbers there are.
    fn len(&self) -> State;

    /// The states in which each jug has its `levels`.
    fn states<S: Simd>(&self, simd: S, levels: impl Fn(usize) -> Lanes<S>) -> Lanes<S>;

    /// Writes the levels of the states over zeros.
    fn levels<S: Simd>(&self, states: Lanes<S>, levels: &mut [Lanes<S>]);

    /// Tells to which states a move leads.
    fn after<S: Simd>(&self, states: Lanes<S>, levels: &[Lanes<S>])
    -> impl Fn(Flow<S>) -> Lanes<S>;
}
