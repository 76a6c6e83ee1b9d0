use jugs_kit::{Order, Unit, puzzles_watched};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Deserialize;

use crate::errors::invalid;
use crate::json;
use crate::puzzle::Puzzle;
use crate::search::watched;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Options {
    count: usize,
    jug_count: Option<usize>,
    tap: Option<bool>,
    moves: Option<Pars>,
    max_size: Option<u64>,
    seed: Option<u64>,
    split: Option<String>,
    impossible: Option<usize>,
    shuffle: Option<bool>,
    unit: Option<Unit>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a par, or the least and the most")]
enum Pars {
    Exactly(u64),
    Between(u64, u64),
}

/// Makes puzzles in order of rising par, the same as `jugs puzzles` makes with these options.
///
/// - `jug_count`: 2 to 6; by default 3.
/// - `tap`: a tap and a drain. Without, the largest jug starts full.
/// - `moves`: the par, or the least and the most. `max_size`: the largest jug. Their defaults suit
///   the number of jugs.
/// - `seed`: the same options and seed give the same puzzles in every release; by default 0.
/// - `split`: "train" or "test". The two never share a set of jugs.
/// - `impossible`: so many of the count have no solution.
/// - `shuffle`: each puzzle's jugs stand in an order that the seed decides, and not by size.
/// - `unit`: what the numbers count, as for `Puzzle`.
///
/// >>> [puzzle.par for puzzle in puzzles(3, jug_count=2, tap=True, moves=(4, 8))]
/// [4, 6, 8]
#[pyfunction]
#[pyo3(
    signature = (count, **options),
    text_signature = "(count, *, jug_count=None, tap=False, moves=None, max_size=None, seed=None, \
                      split=None, impossible=None, shuffle=False, unit=None)"
)]
pub fn puzzles(
    count: &Bound<'_, PyAny>,
    options: Option<&Bound<'_, PyDict>>,
) -> PyResult<Vec<Puzzle>> {
    let options: Options = json::read(json::arguments("count", count, options)?)?;
    let usual = Order::new(options.count, options.jug_count.unwrap_or(3));
    let order = Order {
        tap: options.tap.unwrap_or(usual.tap),
        moves: match options.moves {
            Some(Pars::Exactly(par)) => par..=par,
            Some(Pars::Between(least, most)) => least..=most,
            None => usual.moves,
        },
        max_size: options.max_size.unwrap_or(usual.max_size),
        seed: options.seed.unwrap_or(usual.seed),
        split: options.split.as_deref().map(str::parse).transpose().map_err(invalid)?,
        impossible: options.impossible.unwrap_or(usual.impossible),
        shuffle: options.shuffle.unwrap_or(usual.shuffle),
        ..usual
    };
    let made = watched(count.py(), |watch| puzzles_watched(&order, |it| watch(it.states)))?;
    let unit = options.unit.unwrap_or_default();
    Ok(made.map_err(invalid)?.into_iter().map(|it| Puzzle::made_to_order(it, unit)).collect())
}
