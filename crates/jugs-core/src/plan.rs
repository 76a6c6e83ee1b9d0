use std::fmt;

use crate::{Levels, Move};

/// The moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    jugs: usize,
    /// The levels at the start and after each move, end to end. The moves follow from them.
    levels: Vec<u64>,
}

/// A move and what it leads to. It displays as `B → A [3, 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The move.
    pub pour: Move,
    /// Each jug's level after it.
    pub levels: Levels,
}

impl Step {
    /// The step that leads from one state to the next, which must be one move apart.
    #[inline]
    pub fn between(before: &[u64], levels: Levels) -> Self {
        Self { pour: Move::between(before, &levels), levels }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.pour, self.levels)
    }
}

impl Plan {
    pub(crate) fn new(jugs: usize, levels: Vec<u64>) -> Self {
        Self { jugs, levels }
    }

    /// The number of moves, the tap's and the drain's included.
    pub fn pours(&self) -> u64 {
        (self.levels.len() / self.jugs - 1) as u64
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        let states = self.levels.chunks(self.jugs);
        let moves = states.clone().zip(states.skip(1)).map(|(from, to)| Move::between(from, to));
        moves.map(|pour| u128::from(pour.litres)).sum()
    }

    /// Each jug's level before the first move.
    pub fn start(&self) -> &[u64] {
        &self.levels[..self.jugs]
    }

    /// Each jug's level after the last move.
    pub fn end(&self) -> &[u64] {
        &self.levels[self.levels.len() - self.jugs..]
    }

    /// Each jug's level after so many moves, or `None` if the plan has fewer.
    #[inline]
    pub fn levels_after(&self, pours: u64) -> Option<&[u64]> {
        let first = usize::try_from(pours).ok()?.checked_mul(self.jugs)?;
        self.levels.get(first..)?.get(..self.jugs)
    }

    /// The step at an index, counted from 0.
    #[inline]
    pub fn step(&self, index: u64) -> Option<Step> {
        let before = self.levels_after(index)?;
        let levels = self.levels_after(index + 1)?;
        Some(Step::between(before, Levels::new(levels)))
    }

    /// The steps in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> {
        (0..self.pours()).filter_map(|index| self.step(index))
    }
}
