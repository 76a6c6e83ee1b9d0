//! Carries an answer to another process, where it takes no second search.

use serde::{Deserialize, Serialize};

use super::{AnyPlan, Impossible};
use crate::{Answer, Move, Puzzle, Reason, Result, solve};

/// What the search behind an answer found.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Searched {
    /// There was no search.
    Nothing,
    /// The best plan.
    Plan(Vec<Move>),
    /// So many states, of which none meets the goal.
    Exhausted(u64),
}

#[doc(hidden)]
impl Answer {
    /// All that [`Self::recall`] needs beside the puzzle.
    pub fn searched(&self) -> Searched {
        match self {
            Self::Solved(solution) => match &solution.plan {
                AnyPlan::Searched(plan) => {
                    Searched::Plan(plan.steps().map(|step| step.pour).collect())
                }
                AnyPlan::ThreeJugs { .. } | AnyPlan::Tap(_) => Searched::Nothing,
            },
            Self::Impossible(Impossible { reason: Reason::Exhausted { states }, .. }) => {
                Searched::Exhausted(*states)
            }
            Self::Impossible(_) => Searched::Nothing,
        }
    }

    /// A puzzle's answer anew, with no search. It trusts that `searched` is of this puzzle.
    pub fn recall(puzzle: &Puzzle, searched: Searched) -> Result<Self> {
        let found = match searched {
            Searched::Nothing => return solve(puzzle),
            Searched::Plan(moves) => Ok(AnyPlan::Searched(puzzle.plan_of(&moves)?)),
            Searched::Exhausted(states) => Err(Reason::Exhausted { states }),
        };
        Ok(Self::new(puzzle, found))
    }
}
