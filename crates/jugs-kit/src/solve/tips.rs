//! Nearby puzzles that someone may have meant, when theirs has no solution.

use crate::{Answer, Goal, Puzzle, Reason, Solution, solve};

impl Answer {
    /// For a puzzle that has neither a tap nor a solution, the solution that a tap and a drain allow,
    /// if one is quickly found. Where the puzzle has the default start, it has a tap's: all jugs empty.
    pub fn with_a_tap(&self) -> Option<Solution> {
        const QUICK: u64 = 200_000;
        let asked = Some(self.puzzle()).filter(|it| !it.has_tap() && self.solution().is_none())?;
        let mut other = asked.clone().tap(true).drain(true).max_states(QUICK);
        if asked.levels() == Puzzle::new(asked.sizes(), Goal::Halves).ok()?.levels() {
            other = other.start(&vec![0; asked.sizes().len()]).ok()?;
        }
        solve(&other).ok()?.solution().cloned()
    }

    /// For a target that fits no one jug but all of them together, the puzzle with that as its total.
    pub fn as_a_total(&self) -> Option<Puzzle> {
        let asked = self.puzzle();
        let (&Goal::Amount(total), Reason::FitsNoJug) = (asked.goal(), self.reason()?) else {
            return None;
        };
        let room: u128 = asked.sizes().iter().map(|&size| u128::from(size)).sum();
        asked.clone().with_goal(Goal::Total(total)).ok().filter(|_| room >= total.into())
    }
}
