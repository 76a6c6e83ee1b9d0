//! The one search: Dijkstra's algorithm, generic over its cost and its store of states.

mod cost;
mod dense;
mod sparse;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

pub(crate) use cost::{Cost, LitresFirst, PoursFirst};
pub(crate) use dense::Dense;
pub(crate) use sparse::{Fields, Sparse};

use crate::Move;
use crate::rules::Rules;

/// A store's number for one set of levels.
pub(crate) type State = u32;

/// Numbers the states, and keeps the least cost found for each.
pub(crate) trait Store {
    type Cost: Cost;
    type Levels: AsRef<[u64]>;

    /// Forgets any earlier search, and enters the start at no cost.
    fn begin(&mut self, start: &[u64]) -> State;

    fn levels(&self, state: State) -> Self::Levels;

    fn cost(&self, state: State) -> Self::Cost;

    /// Enters the state that `pour` leads to, and returns it, unless it is known at no more cost.
    fn improve(&mut self, from: State, pour: Move, cost: Self::Cost) -> Option<State>;
}

pub(crate) struct Search<S: Store> {
    pub store: S,
    queue: BinaryHeap<Reverse<(S::Cost, State)>>,
}

impl<S: Store> Search<S> {
    pub fn new(store: S) -> Self {
        Self { store, queue: BinaryHeap::new() }
    }

    /// Visits each reachable state once, cheapest first, until `visit` breaks.
    #[inline]
    pub fn run<B>(
        &mut self,
        rules: Rules<'_>,
        start: &[u64],
        mut visit: impl FnMut(&S, State, &[u64]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Self { store, queue } = self;
        queue.clear();
        queue.push(Reverse((S::Cost::ZERO, store.begin(start))));
        while let Some(Reverse((cost, state))) = queue.pop() {
            if cost > store.cost(state) {
                continue; // a cheaper way was found after this one was queued
            }
            let levels = store.levels(state);
            visit(store, state, levels.as_ref())?;
            rules.each_move(levels.as_ref(), |pour| {
                let cost = cost.after(pour.litres);
                if let Some(next) = store.improve(state, pour, cost) {
                    queue.push(Reverse((cost, next)));
                }
            });
        }
        ControlFlow::Continue(())
    }
}
