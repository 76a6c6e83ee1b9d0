//! Nearby puzzles that someone may have meant, when theirs has no solution.

use crate::english::count;
use crate::{Answer, Goal, Puzzle, Reason, Solution, solve};

/// Nobody asked for a tip, so its search takes a few milliseconds at most.
const QUICK_STATES: u64 = 200_000;

impl Answer {
    /// Where this puzzle has no solution, the solution of a nearby one, if that is quickly found.
    pub fn tip(&self, nearby: &Puzzle) -> Option<Solution> {
        if self.solution().is_some() || nearby == self.puzzle() {
            return None;
        }
        solve(&nearby.clone().max_states(QUICK_STATES)).ok()?.solution().cloned()
    }

    /// For a puzzle with no tap, the [tip](Self::tip) that has a tap and a drain. Where the puzzle
    /// has the default start, the tip has a tap's: all jugs empty.
    pub fn with_a_tap(&self) -> Option<Solution> {
        let asked = Some(self.puzzle()).filter(|it| !it.has_tap())?;
        let mut nearby = asked.clone().tap(true).drain(true);
        if asked.levels() == Puzzle::new(asked.sizes(), Goal::Halves).ok()?.levels() {
            nearby = nearby.start(&vec![0; asked.sizes().len()]).ok()?;
        }
        self.tip(&nearby)
    }

    /// For a target that fits no one jug, the puzzle with that as its total, if it is a
    /// [tip](Self::tip).
    pub fn as_a_total(&self) -> Option<Puzzle> {
        let asked = self.puzzle();
        let (&Goal::Amount(total), Reason::FitsNoJug) = (asked.goal(), self.reason()?) else {
            return None;
        };
        let nearby = asked.clone().with_goal(Goal::Total(total)).ok()?;
        self.tip(&nearby).and(Some(nearby))
    }

    /// The lines in which the command says how a puzzle with no solution may have been meant.
    #[doc(hidden)]
    pub fn tips(&self, with_a_tap: &Puzzle) -> String {
        let mut tips = String::new();
        if let Some(solution) = self.tip(with_a_tap) {
            let is_emptied = with_a_tap.levels() != self.puzzle().levels();
            let start = if is_emptied { " and empty jugs" } else { "" };
            let moves = count(solution.pours(), "move");
            tips += &format!("With a tap{start} (--tap), it takes {moves}.\n");
        }
        if let Some(Goal::Total(total)) = self.as_a_total().as_ref().map(Puzzle::goal) {
            tips += &format!(
                "The jugs can hold that much together: for that goal, use --total {total}.\n"
            );
        }
        tips
    }
}
