//! Carries an answer to another process, where it takes no second search.

use serde::{Deserialize, Serialize};

use super::{AnyPlan, Impossible};
use crate::{Answer, Error, Move, Puzzle, Reason, solve};

/// What the search behind an answer found, if there was one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Searched(Option<SearchResult>);

#[derive(Clone, Debug, Serialize, Deserialize)]
enum SearchResult {
    Plan(Vec<Move>),
    Exhausted { states: u64 },
}

impl Answer {
    /// All that [`Self::recall`] needs beside the puzzle.
    #[doc(hidden)]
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
    #[doc(hidden)]
    pub fn recall(puzzle: &Puzzle, searched: Searched) -> Result<Self, Error> {
        let found = match searched.0 {
            None => return solve(puzzle),
            Some(SearchResult::Plan(moves)) => Ok(AnyPlan::Searched(puzzle.plan_of(&moves)?)),
            Some(SearchResult::Exhausted { states }) => Err(Reason::Exhausted { states }),
        };
        Ok(Self::new(puzzle, found))
    }
}
