//! What can be measured.

use std::ops::ControlFlow;

use super::formula;
use crate::{Error, Puzzle, Reached};

/// The most amounts that a formula lists: 0 to a million.
const MOST_AMOUNTS: u64 = 1_000_001;

/// Every amount that some jug can come to hold, whatever the puzzle's goal, each with the moves and
/// litres of its best plan by the puzzle's measure.
///
/// Unless a formula applies, it searches all the states, which `watch` follows as in
/// [`solve_watched`](crate::solve_watched).
///
/// ```
/// use std::ops::ControlFlow;
/// use jugs_kit::{Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[4, 6], Goal::Amount(0))?;
/// let amounts = jugs_kit::amounts(&puzzle, |_| ControlFlow::Continue(()))?;
/// assert!(amounts.list.iter().map(|it| (it.amount, it.pours)).eq([(0, 0), (2, 2), (4, 1), (6, 1)]));
/// # Ok::<(), jugs_kit::AmountsError>(())
/// ```
pub fn amounts(
    puzzle: &Puzzle,
    watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Amounts, AmountsError> {
    let list = match formula::amounts(puzzle) {
        Some(plans) if plans.most_amounts() > MOST_AMOUNTS => {
            return Err(AmountsError::TooMany(plans.most_amounts()));
        }
        Some(plans) => {
            let reached = |plan: jugs::Plan<3>| Reached {
                amount: plan.answer().amount,
                pours: plan.pours(),
                poured: plan.poured(),
            };
            let mut list: Vec<_> = plans.map(reached).collect();
            list.reverse();
            list
        }
        None => puzzle.amounts(watch)?,
    };
    Ok(Amounts { puzzle: puzzle.clone(), list })
}

/// What [`amounts`] found. It displays as a table under what was given.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amounts {
    /// The puzzle that was asked.
    pub puzzle: Puzzle,
    /// The amounts, upwards.
    pub list: Vec<Reached>,
}

/// Why [`amounts`] gave no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountsError {
    /// The list could be too long.
    #[error("these jugs could measure up to {0} amounts, above the limit of {MOST_AMOUNTS}")]
    TooMany(u64),
    /// The search failed.
    #[error(transparent)]
    Search(#[from] Error),
}
