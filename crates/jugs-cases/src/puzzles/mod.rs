//! Puzzles to order, for games, classes and benchmarks.

mod jug_sets;
mod levels;
mod order;
mod selection;

use jug_sets::{JugSet, JugSets};
use jugs_kit::Puzzle;
pub use levels::level;
pub use order::{Order, OrderError, Shortage};
use selection::Selection;

/// A puzzle, and the fewest moves that solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// Its goal is a target. With a tap the jugs start empty, and else the first is full.
    pub puzzle: Puzzle,
    /// The fewest moves.
    pub par: u64,
}

/// Makes puzzles, in order of rising par.
///
/// No two are the same up to order or scale. Every jug is needed: without any one of the empty
/// jugs, the puzzle is longer or impossible. They are spread over the pars, over jug sets and over
/// plans, and a 1-litre jug or two of one size come only when other sets have run out.
///
/// ```
/// use jugs_cases::Order;
///
/// let order = Order { tap: true, moves: 4..=6, ..Order::new(3, 2) };
/// let pars: Vec<u64> = jugs_cases::puzzles(&order)?.iter().map(|it| it.par).collect();
/// assert!(pars.len() == 3 && pars.is_sorted());
/// # Ok::<(), jugs_cases::OrderError>(())
/// ```
pub fn puzzles(order: &Order) -> Result<Vec<Exercise>, OrderError> {
    puzzles_with_progress(order, |_| {})
}

/// Like [`puzzles`], and reports now and then about how many states have been searched.
pub fn puzzles_with_progress(
    order: &Order,
    mut progress: impl FnMut(u64),
) -> Result<Vec<Exercise>, OrderError> {
    /// Work is counted in states, which every platform counts alike. This much takes about a second.
    const PATIENCE: u64 = 20_000_000;

    order.check()?;
    let sets = JugSets::new(order);
    let mut selection = Selection::new(order);
    let (mut tried, mut work) = (0, 0);
    let (mut tried_at_last_pick, mut work_at_last_pick) = (0, 0);
    let mut is_complete = true;
    for sizes in sets.shuffled(order.seed) {
        let is_stalled =
            work - work_at_last_pick > PATIENCE / 20 && tried - tried_at_last_pick > 10;
        if selection.is_full() || is_stalled && selection.found() >= order.count {
            break;
        }
        // At the rate so far, even all the sets would not be enough.
        let foreseen = selection.found() as u128 * u128::from(sets.len()) / tried.max(1);
        if work > PATIENCE && foreseen < order.count as u128 {
            is_complete = false;
            break;
        }
        tried += 1;
        progress(work);
        match JugSet::survey(sizes, order, &mut work) {
            Some(set) if selection.offer(&set) => {
                (tried_at_last_pick, work_at_last_pick) = (tried, work)
            }
            Some(_) => {}
            None => is_complete = false,
        }
    }
    selection.finish().map_err(|found| Shortage::new(order, found, is_complete).into())
}
