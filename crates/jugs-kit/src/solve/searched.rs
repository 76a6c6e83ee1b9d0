//! Carries an answer to another process, where it takes no second search.

use serde::{Deserialize, Serialize};

use super::{AnyPlan, Impossible};
use crate::{Answer, Error, Move, Puzzle, Reason, solve};

/// What the search behind an answer found, if there was one.
///
/// ```
/// use jugs_kit::{Answer, Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[7, 11, 13], Goal::Amount(1))?;
/// let answer = jugs_kit::solve(&puzzle)?;
/// let sent = serde_json::to_string(&answer.searched())?;
/// let recalled = Answer::recall(&puzzle.max_states(1), serde_json::from_str(&sent)?)?;
/// assert_eq!(recalled.to_string(), answer.to_string());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Searched(Option<SearchResult>);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum SearchResult {
    Plan(Vec<Move>),
    Exhausted { states: u64 },
}

impl Answer {
    /// All that [`Self::recall`] needs beside the puzzle.
    pub fn searched(&self) -> Searched {
        Searched(match self {
            Self::Solved(solution) => solution
                .is_searched()
                .then(|| SearchResult::Plan(solution.steps().map(|step| step.pour).collect())),
            &Self::Impossible(Impossible { reason: Reason::Exhausted { states }, .. }) => {
                Some(SearchResult::Exhausted { states })
            }
            Self::Impossible(_) => None,
        })
    }

    /// A puzzle's answer anew, with no search. It trusts that `searched` is of this puzzle.
    pub fn recall(puzzle: &Puzzle, searched: Searched) -> Result<Self, Error> {
        let found = match searched.0 {
            None => return solve(puzzle),
            Some(SearchResult::Plan(moves)) => Ok(AnyPlan::Searched(puzzle.plan_of(&moves)?)),
            Some(SearchResult::Exhausted { states }) => Err(Reason::Exhausted { states }),
        };
        Ok(Self::new(puzzle, found))
    }
}
