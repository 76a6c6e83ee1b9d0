use std::ops::ControlFlow;

use super::formula;
use crate::{Error, Puzzle, Reached, Result};

/// The most amounts that a formula lists: 0 to a million.
const MOST_AMOUNTS: u64 = 1_000_001;

/// Every amount that some jug can come to hold, whatever the puzzle's goal, each with the moves and
/// litres of its best plan by the puzzle's measure.
///
/// Unless a formula applies, it searches all the states, which `watch` follows as in
/// [`solve_watched`](crate::solve_watched).
///
/// ```
/// use jugs_kit::{Goal, Puzzle, unwatched};
///
/// let puzzle = Puzzle::with_tap(&[4, 6], Goal::Amount(0))?;
/// let amounts = jugs_kit::amounts(&puzzle, unwatched)?;
/// assert!(amounts.list.iter().map(|it| (it.amount, it.pours)).eq([(0, 0), (2, 2), (4, 1), (6, 1)]));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
pub fn amounts(puzzle: &Puzzle, watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<Amounts> {
    let list = match formula::amounts(puzzle) {
        Some(plans) if plans.most_amounts() > MOST_AMOUNTS => {
            return Err(Error::TooMany { what: "amounts to list", limit: MOST_AMOUNTS });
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
