use crate::{Move, Place};

/// The moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    jugs: usize,
    /// The levels at the start and after each move, end to end. The moves follow from them.
    levels: Vec<u64>,
}

/// A move and what it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<'a> {
    /// The move.
    pub pour: Move,
    /// Each jug's level after it.
    pub levels: &'a [u64],
}

impl Plan {
    pub(crate) fn new(jugs: usize, levels: Vec<u64>) -> Self {
        Self { jugs, levels }
    }

    /// The number of moves, the tap's and the drain's included.
    pub fn pours(&self) -> usize {
        self.levels.len() / self.jugs - 1
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        self.steps().map(|step| u128::from(step.pour.litres)).sum()
    }

    /// Each jug's level before the first move.
    pub fn start(&self) -> &[u64] {
        &self.levels[..self.jugs]
    }

    /// Each jug's level after the last move.
    pub fn end(&self) -> &[u64] {
        &self.levels[self.levels.len() - self.jugs..]
    }

    /// The step at an index, counted from 0.
    pub fn step(&self, index: usize) -> Option<Step<'_>> {
        let mut states = self.levels.chunks_exact(self.jugs).skip(index);
        let (before, after) = (states.next()?, states.next()?);
        let mut pour = Move { from: Place::Tap, to: Place::Drain, litres: 0 };
        for jug in (0..self.jugs).filter(|&jug| before[jug] != after[jug]) {
            pour.litres = before[jug].abs_diff(after[jug]);
            let end = if after[jug] < before[jug] { &mut pour.from } else { &mut pour.to };
            *end = Place::Jug(jug);
        }
        Some(Step { pour, levels: after })
    }

    /// The steps in order.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step<'_>> {
        (0..self.pours()).filter_map(|index| self.step(index))
    }
}
