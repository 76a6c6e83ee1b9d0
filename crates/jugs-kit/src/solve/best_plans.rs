use std::fmt;
use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use super::{Answer, AnyPlan, Reason, Solution, answer};
use crate::{Error, Puzzle, Result};

/// The list ends once its plans have so many moves in all, which bounds its memory.
const MOST_MOVES: u64 = 1_000_000;

const MOST_COUNTED: u64 = 10_u64.pow(18);

/// The watcher can stop the list after each so many plans.
const PLANS_A_WATCH: usize = 1_000;

/// Solves a puzzle, counts the plans that are best by its measure with no tie-break, and lists up to
/// `most` of them. The list also ends once it has a million moves in all.
///
/// It is a search, in about the time of finding one plan, which `watch` follows as in
/// [`solve_watched`](crate::solve_watched).
///
/// ```
/// use jugs_kit::{Goal, PlanCount, Puzzle, unwatched};
///
/// let puzzle = Puzzle::with_tap(&[4, 3], Goal::Levels(vec![Some(2), None]))?;
/// let plans = jugs_kit::best_plans(&puzzle, 1, unwatched)?;
/// assert_eq!((plans.count, plans.listed.len()), (PlanCount::Exactly(2), 1));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
pub fn best_plans(
    puzzle: &Puzzle,
    most: usize,
    mut watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<BestPlans> {
    if let Some(reason) = Reason::without_search(puzzle) {
        let answer = Answer::new(puzzle, Err(reason));
        return Ok(BestPlans { answer, count: PlanCount::Exactly(0), listed: Vec::new() });
    }
    let mut outcome = puzzle.search(&mut watch)?;
    let count = match outcome.plan_count() {
        total @ ..=MOST_COUNTED => PlanCount::Exactly(total),
        _ => PlanCount::AboveLimit,
    };
    let states = outcome.state_count();
    let mut listed = Vec::new();
    let mut moves = 0;
    for plan in outcome.plans().take(most) {
        let solution = Solution { puzzle: puzzle.clone(), plan: AnyPlan::Searched(plan?) };
        moves += solution.pours();
        listed.push(solution);
        if moves >= MOST_MOVES {
            break;
        }
        if listed.len().is_multiple_of(PLANS_A_WATCH) && watch(states).is_break() {
            return Err(Error::Stopped);
        }
    }
    Ok(BestPlans { answer: answer(puzzle, || Ok(outcome))?, count, listed })
}

/// What [`best_plans`] found. [`Text::plans`](crate::Text::plans) and
/// [`Json::plans`](crate::Json::plans) add it to an answer.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BestPlans {
    /// What [`solve`](crate::solve) gives.
    #[serde(skip)]
    pub answer: Answer,
    /// How many there are, listed or not.
    #[serde(rename = "best_plans")]
    pub count: PlanCount,
    /// The first of them, in order of the first move in which they differ.
    #[serde(rename = "plans")]
    pub listed: Vec<Solution>,
}

/// A number of plans. It displays and serializes as that number, or as `more than 10^18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlanCount {
    /// So many.
    Exactly(u64),
    /// More than 10¹⁸.
    AboveLimit,
}

impl fmt::Display for PlanCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(count) => count.fmt(f),
            Self::AboveLimit => f.write_str("more than 10^18"),
        }
    }
}

impl Serialize for PlanCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Exactly(count) => serializer.serialize_u64(count),
            Self::AboveLimit => serializer.collect_str(self),
        }
    }
}
