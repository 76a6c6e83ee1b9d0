//! Puzzles to order.

use std::ops::RangeInclusive;

use jugs_kit::Order;
use pyo3::prelude::*;
use pyo3::types::PySequence;

use crate::errors::invalid;
use crate::json::Whole;
use crate::puzzle::Puzzle;
use crate::search::watched;

/// Makes puzzles in order of rising par, the same as `jugs puzzles` makes with these options.
///
/// - `jug_count`: 2 to 6; by default 3.
/// - `tap`: a tap and a drain. Without, the largest jug starts full.
/// - `moves`: the par, or the least and the most. `max_size`: the largest jug. Their defaults suit
///   the number of jugs.
/// - `seed`: the same options and seed give the same puzzles in every release; by default 0.
/// - `split`: "train" or "test". The two never share a set of jugs.
/// - `impossible`: so many of the count have no solution.
///
/// >>> [puzzle.par for puzzle in puzzles(3, jug_count=2, tap=True, moves=(4, 8))]
/// [4, 6, 8]
#[pyfunction]
#[pyo3(signature = (
    count, *, jug_count = None, tap = false, moves = None, max_size = None, seed = None,
    split = None, impossible = None
))]
#[allow(clippy::too_many_arguments, reason = "Python passes them by name")]
pub fn puzzles(
    py: Python<'_>,
    count: Whole,
    jug_count: Option<Whole>,
    tap: bool,
    moves: Option<&Bound<'_, PyAny>>,
    max_size: Option<Whole>,
    seed: Option<Whole>,
    split: Option<&str>,
    impossible: Option<Whole>,
) -> PyResult<Vec<Puzzle>> {
    let usual = Order::new(count.size(), jug_count.map_or(3, Whole::size));
    let order = Order {
        tap,
        moves: moves.map_or(Ok(usual.moves), pars)?,
        max_size: max_size.map_or(usual.max_size, |size| size.0),
        seed: seed.map_or(usual.seed, |seed| seed.0),
        split: split.map(str::parse).transpose().map_err(invalid)?,
        impossible: impossible.map_or(usual.impossible, Whole::size),
        ..usual
    };
    let made = watched(py, |signals| jugs_kit::puzzles_watched(&order, |_| signals.check()))?;
    Ok(made.map_err(invalid)?.into_iter().map(Puzzle::from).collect())
}

/// `6` or `(6, 10)`
fn pars(moves: &Bound<'_, PyAny>) -> PyResult<RangeInclusive<u64>> {
    let [Whole(least), Whole(most)] =
        if moves.is_instance_of::<PySequence>() { moves.extract()? } else { [moves.extract()?; 2] };
    Ok(least..=most)
}
