use std::fmt;

use crate::search::{Marks, Progress, Search};
use crate::{Error, Plan};

/// Every plan that is best by a puzzle's measure alone, from
/// [`Puzzle::best_plans`](crate::Puzzle::best_plans).
///
/// It makes each plan only when asked, and can fail only for lack of memory. The plans come in order
/// of the first move in which they differ, as [`Puzzle::moves`](crate::Puzzle::moves) lists them.
///
/// ```
/// use std::ops::ControlFlow;
/// use jugs_core::{Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[4, 3], Goal::Levels(vec![Some(2), None]))?;
/// let plans = puzzle.best_plans(|_| ControlFlow::Continue(()))?;
/// assert_eq!(plans.total(), 2);
/// for plan in plans.take(10) {
///     assert_eq!(plan?.pours(), 6);
/// }
/// # Ok::<(), jugs_core::Error>(())
/// ```
pub struct BestPlans {
    search: Search,
    /// `None` if there is no solution.
    marks: Option<Marks>,
    listed: u64,
}

impl BestPlans {
    pub(crate) fn new(mut search: Search, progress: &mut Progress<'_>) -> Result<Self, Error> {
        let marks = search.mark_best_plans(progress)?;
        Ok(Self { search, marks, listed: 0 })
    }

    /// How many there are, listed or not: 0 if there is no solution, and `u64::MAX` if there are at
    /// least so many.
    pub fn total(&self) -> u64 {
        self.marks.as_ref().map_or(0, Marks::plans)
    }
}

impl Iterator for BestPlans {
    type Item = Result<Plan, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let marks = self.marks.as_ref().filter(|marks| self.listed < marks.plans())?;
        let plan = self.search.nth_plan(marks, self.listed);
        self.listed += 1;
        Some(plan)
    }
}

impl fmt::Debug for BestPlans {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BestPlans").field("total", &self.total()).finish_non_exhaustive()
    }
}
