//! The one place that chooses between table, formula and search.

mod amounts;
mod best_plans;
mod formula;
mod reason;
mod searched;
mod solution;
mod tips;

use std::ops::ControlFlow;

pub use amounts::{Amounts, amounts};
pub use best_plans::{BestPlans, PlanCount, best_plans};
use jugs_core::Outcome;
pub use reason::Reason;
pub use searched::Searched;
use solution::AnyPlan;
pub use solution::{Solution, Steps};

use crate::{Goal, Puzzle, Result, unwatched};

/// A plan, or why there is none.
type Found = Result<AnyPlan, Reason>;

/// The best solution of a puzzle, or why there is none.
///
/// These take no search at any size, unless a state is avoided:
///
/// - two jugs with a tap and a drain, for any goal but halves;
/// - three jugs with neither, of which one starts with all the water: a target, the closest amount,
///   or halves by the fewest moves (but not by the fewest litres);
/// - a goal that is plainly out of reach.
///
/// Other puzzles are searched, within [`Puzzle::max_states`].
///
/// ```
/// use jugs_kit::{Goal, Puzzle, Reason};
///
/// let puzzle = Puzzle::with_tap(&[999_999_998, 1_000_000_000], Goal::Amount(5))?;
/// assert_eq!(jugs_kit::solve(&puzzle)?.reason(), Some(Reason::MultiplesOf(2)));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Answer> {
    solve_watched(puzzle, unwatched)
}

/// Like [`solve`]. During a search, `watch` hears how many states have been reached, and can end it
/// in [`Error::Stopped`](crate::Error::Stopped).
pub fn solve_watched(puzzle: &Puzzle, watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<Answer> {
    answer(puzzle, || puzzle.search(watch))
}

fn answer(puzzle: &Puzzle, search: impl FnOnce() -> Result<Outcome>) -> Result<Answer> {
    let found = match formula::plan(puzzle) {
        Some(Ok(plan)) => Ok(plan),
        _ if let Some(reason) = Reason::without_search(puzzle) => Err(reason),
        Some(Err(exhausted)) => Err(exhausted),
        None => {
            let outcome = search()?;
            let exhausted = Reason::Exhausted { states: outcome.state_count() };
            outcome.best_plan()?.map(AnyPlan::Searched).ok_or(exhausted)
        }
    };
    Ok(Answer::new(puzzle, found))
}

/// What [`solve`] found.
///
/// It displays as [text](Self::text), serializes as [JSON](Self::json), and draws as a
/// [slide](Self::slide).
#[derive(Clone, Debug)]
pub enum Answer {
    /// The best solution.
    Solved(Solution),
    /// There is none.
    Impossible(Impossible),
}

/// A puzzle that has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Impossible {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Why it has none.
    pub reason: Reason,
}

impl Answer {
    fn new(puzzle: &Puzzle, found: Found) -> Self {
        match found {
            Ok(plan) => Self::Solved(Solution { puzzle: puzzle.clone(), plan }),
            Err(reason) => Self::Impossible(Impossible { puzzle: puzzle.clone(), reason }),
        }
    }

    /// The puzzle that was asked.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Solved(solution) => solution.puzzle(),
            Self::Impossible(impossible) => &impossible.puzzle,
        }
    }

    /// The solution, if there is one.
    pub fn solution(&self) -> Option<&Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) => None,
        }
    }

    /// Why there is no solution, if there is none.
    pub fn reason(&self) -> Option<Reason> {
        match self {
            Self::Solved(_) => None,
            Self::Impossible(impossible) => Some(impossible.reason),
        }
    }

    /// Whether a plan that ends at these levels solves the puzzle. A closest amount is met by the
    /// best that can be reached.
    pub(crate) fn is_met_by(&self, now: &Puzzle) -> bool {
        match (now.goal(), self.solution().and_then(Solution::amount)) {
            (Goal::Closest(_), Some(amount)) => now.levels().contains(&amount),
            _ => now.is_solved(),
        }
    }
}

impl From<Solution> for Answer {
    fn from(solution: Solution) -> Self {
        Self::Solved(solution)
    }
}
