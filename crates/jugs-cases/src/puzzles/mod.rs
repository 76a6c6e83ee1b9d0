//! Puzzles to order, for games, classes and benchmarks.

mod impossible;
mod jug_set;
mod levels;
mod order;
mod selection;
mod shortage;
mod solvable;
mod targets;

use std::ops::ControlFlow;

use jugs_core::{Puzzle, unwatched};
pub use levels::{Level, level};
pub use order::{Order, OrderError, Part};

/// A puzzle, and the fewest moves that solve it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Exercise {
    /// Its goal is a target. With a tap the jugs start empty, and else the largest is full.
    pub puzzle: Puzzle,
    /// The fewest moves, or `None` if there is no solution.
    pub par: Option<u64>,
}

/// How far an order has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OrderProgress {
    /// How many puzzles have been chosen. The rest may come all at once.
    pub chosen: usize,
    /// About how many states have been searched.
    pub states: u64,
}

type Result<T = (), E = OrderError> = std::result::Result<T, E>;

/// Hears how many puzzles have been chosen and how many states searched, and fails to stop the work.
type Watch<'a> = &'a mut dyn FnMut(usize, u64) -> Result;

/// Makes puzzles, in order of rising par, with any impossible ones among them.
///
/// No two are the same up to order or scale. Every jug is needed: without any one of the empty
/// jugs, a solvable puzzle is longer or impossible. They are spread over the pars, over sets of jugs
/// and over plans. A 1-litre jug, or two of one size, come only where other sets are scarce.
///
/// ```
/// use jugs_cases::Order;
///
/// let order = Order { tap: true, moves: 4..=6, ..Order::new(3, 2) };
/// let pars: Vec<u64> = jugs_cases::puzzles(&order)?.iter().filter_map(|it| it.par).collect();
/// assert!(pars.len() == 3 && pars.is_sorted());
/// # Ok::<(), jugs_cases::OrderError>(())
/// ```
pub fn puzzles(order: &Order) -> Result<Vec<Exercise>> {
    puzzles_watched(order, unwatched)
}

/// Like [`puzzles`]. Before each set of jugs, `watch` hears how far the order has come, and can end
/// it in [`OrderError::Stopped`].
pub fn puzzles_watched(
    order: &Order,
    mut watch: impl FnMut(OrderProgress) -> ControlFlow<()>,
) -> Result<Vec<Exercise>> {
    order.check()?;
    let watch: Watch<'_> = &mut |chosen, states| {
        watch(OrderProgress { chosen, states }).continue_value().ok_or(OrderError::Stopped)
    };
    let chosen = match order.impossible {
        0 => solvable::choose(order, &[], watch)?,
        _ => impossible::choose(order, watch)?,
    };
    Ok(chosen.into_iter().map(|choice| choice.into_exercise(order)).collect())
}
