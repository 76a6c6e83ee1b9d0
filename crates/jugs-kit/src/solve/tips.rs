//! Nearby puzzles that someone may have meant, when theirs has no solution.

use crate::{Answer, Goal, Puzzle, Reason, Solution, solve};

impl Answer {
    /// For a puzzle that has neither a tap nor a solution, the solution that a tap and a drain allow,
    /// if one is quickly found. Where the puzzle has the default start, it has a tap's: all jugs empty.
    pub fn with_a_tap(&self) -> Option<Solution> {
        const QUICK: u64 = 200_000;
        let asked = Some(self.puzzle()).filter(|it| !it.has_tap() && self.solution().is_none())?;
        let (sizes, goal) = (asked.sizes(), || asked.goal().clone());
        let mut other = Puzzle::with_tap(sizes, goal()).ok()?;
        if asked.levels() != Puzzle::new(sizes, goal()).ok()?.levels() {
            other = other.start(asked.levels()).ok()?;
        }
        solve(&like(asked, other)?.max_states(QUICK)).ok()?.solution().cloned()
    }

    /// For a target that fits no one jug but all of them together, the puzzle with that as its total.
    pub fn as_a_total(&self) -> Option<Puzzle> {
        let asked = self.puzzle();
        let (&Goal::Amount(total), Reason::FitsNoJug) = (asked.goal(), self.reason()?) else {
            return None;
        };
        let room: u128 = asked.sizes().iter().map(|&size| u128::from(size)).sum();
        let make = if asked.has_tap() { Puzzle::with_tap } else { Puzzle::new };
        let other = make(asked.sizes(), Goal::Total(total)).ok()?.start(asked.levels()).ok()?;
        like(asked, other.drain(asked.has_drain())).filter(|_| room >= total.into())
    }
}

/// The other puzzle, with the measure, the unit and the avoided states of the one that was asked.
fn like(asked: &Puzzle, other: Puzzle) -> Option<Puzzle> {
    let other = other.minimize(asked.measure()).in_unit(asked.unit());
    asked.avoided().iter().try_fold(other, |other, state| other.avoid(state)).ok()
}
