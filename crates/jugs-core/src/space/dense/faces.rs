use std::iter::zip;

use fearless_simd::prelude::*;

use super::grid::Grid;
use super::numbering::{Flow, Numbering};
use crate::rules::Rules;
use crate::space::{Lanes, State};

/// With more jugs than this, faces seldom save enough to pay for their arithmetic.
const MOST_JUGS: usize = 5;

/// Numbers only the surface of the grid, since every move leaves a jug empty or full. A state
/// belongs to the face of the last such jug. Number 0 is the start, if that lies inside.
///
/// Against the whole grid, that saves 58% of the time for jugs 701, 853 and 997 with a tap.
pub(super) struct Faces {
    pairs: Vec<Pair>,
    len: State,
}

/// The states in which one jug is empty, and then those in which it is full.
struct Pair {
    grid: Grid,
    first: State,
    size: u32,
    start: u32,
}

impl Faces {
    /// `None` if the numbers run out.
    pub fn new(rules: Rules<'_>, start: &[u64]) -> Option<Self> {
        if start.len() > MOST_JUGS {
            return None;
        }
        let mut pairs = Vec::with_capacity(start.len());
        let mut len = 1;
        for (jug, &size) in rules.sizes.iter().enumerate() {
            let grid = Grid::new(rules, start, Some(jug))?;
            let first = len;
            len = grid.len().checked_mul(2)?.checked_add(first)?;
            pairs.push(Pair { grid, first, size: size as u32, start: start[jug] as u32 });
        }
        Some(Self { pairs, len })
    }
}

impl Pair {
    /// Renumbers the states that lie on this pair, given its jug's levels and their cells on it.
    #[inline(always)]
    fn claim<S: Simd>(&self, states: Lanes<S>, levels: Lanes<S>, cells: Lanes<S>) -> Lanes<S> {
        let empty = cells + self.first;
        let states = levels.simd_eq(0).select(empty, states);
        levels.simd_eq(self.size).select(empty + self.grid.len(), states)
    }
}

impl Numbering for Faces {
    fn len(&self) -> State {
        self.len
    }

    #[inline(always)]
    fn states<S: Simd>(&self, simd: S, levels: impl Fn(usize) -> Lanes<S>) -> Lanes<S> {
        let mut states = Lanes::splat(simd, 0);
        for (jug, pair) in self.pairs.iter().enumerate() {
            states = pair.claim(states, levels(jug), pair.grid.states(simd, &levels));
        }
        states
    }

    #[inline(always)]
    fn levels<S: Simd>(&self, states: Lanes<S>, levels: &mut [Lanes<S>]) {
        let simd = states.simd;
        for (pair, levels) in zip(&self.pairs, &mut *levels) {
            *levels = Lanes::splat(simd, pair.start);
        }
        // Each pair overwrites what the earlier ones made of its states.
        for (own, pair) in self.pairs.iter().enumerate() {
            let is_on = states.simd_ge(pair.first);
            let cells = states - pair.first;
            let is_full = cells.simd_ge(pair.grid.len());
            let held = is_full.select(Lanes::splat(simd, pair.size), Lanes::splat(simd, 0));
            levels[own] = is_on.select(held, levels[own]);
            let cells = is_full.select(cells - pair.grid.len(), cells);
            pair.grid.unpack(cells, held, is_on, levels);
        }
    }

    #[inline(always)]
    fn after<S: Simd>(
        &self,
        states: Lanes<S>,
        levels: &[Lanes<S>],
    ) -> impl Fn(Flow<S>) -> Lanes<S> {
        let mut cells = [states; MOST_JUGS];
        for (cells, pair) in zip(&mut cells, &self.pairs) {
            *cells = pair.grid.states(states.simd, |jug| levels[jug]);
        }
        #[inline(always)]
        move |flow| {
            let mut states = states;
            for (jug, pair) in self.pairs.iter().enumerate() {
                let own = match jug {
                    _ if jug == flow.from => levels[jug] - flow.litres,
                    _ if jug == flow.to => levels[jug] + flow.litres,
                    _ => levels[jug],
                };
                states = pair.claim(states, own, cells[jug] + pair.grid.shift(flow));
            }
            states
        }
    }
}
