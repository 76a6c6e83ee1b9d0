use std::fmt;

use crate::search::{Marks, Progress, Search};
use crate::{Plan, Result};

/// What [`Puzzle::search`](crate::Puzzle::search) found. It makes a plan only when asked, which can
/// fail only for lack of memory.
///
/// ```
/// use jugs_core::{Goal, Puzzle, unwatched};
///
/// let puzzle = Puzzle::with_tap(&[4, 3], Goal::Levels(vec![Some(2), None]))?;
/// let mut outcome = puzzle.search(unwatched)?;
/// assert_eq!(outcome.plan_count(), 2);
/// for plan in outcome.plans() {
///     assert_eq!(plan?.pours(), 6);
/// }
/// assert_eq!(outcome.best_plan()?, puzzle.solve()?);
/// # Ok::<(), jugs_core::Error>(())
/// ```
pub struct Outcome {
    search: Search,
    /// `None` if there is no solution.
    marks: Option<Marks>,
}

impl Outcome {
    pub(crate) fn new(mut search: Search, progress: &mut Progress<'_>) -> Result<Self> {
        let marks = search.mark_best_plans(progress)?;
        Ok(Self { search, marks })
    }

    /// How many states were reached. With no solution, that is all that can be.
    pub fn state_count(&self) -> u64 {
        self.search.states()
    }

    /// The plan that is best by both measures, or `None` if there is no solution.
    pub fn best_plan(mut self) -> Result<Option<Plan>> {
        self.marks.map(|marks| self.search.best_plan(marks)).transpose()
    }

    /// How many plans are best by the puzzle's measure alone, or `u64::MAX` if there are at least so
    /// many. A plan ends when it first meets the goal.
    pub fn plan_count(&self) -> u64 {
        self.marks.as_ref().map_or(0, Marks::plans)
    }

    /// Those plans, in order of the first move in which they differ, as
    /// [`Puzzle::moves`](crate::Puzzle::moves) lists them.
    pub fn plans(&mut self) -> impl Iterator<Item = Result<Plan>> {
        let indices = 0..self.plan_count();
        indices.filter_map(|index| Some(self.search.nth_plan(self.marks.as_ref()?, index)))
    }
}

impl fmt::Debug for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Outcome").field("plan_count", &self.plan_count()).finish_non_exhaustive()
    }
}
