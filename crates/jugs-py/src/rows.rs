//! The puzzles of a data set that comes as columns.

use std::collections::{BTreeMap, HashMap};

use jugs_kit::Request;
use pyo3::prelude::*;
use serde_json::{Map, Value};

use crate::errors::invalid;
use crate::json;
use crate::puzzle::Puzzle;

/// The puzzle in each of `count` rows, or `None` where a row has no `jugs`. Rows that are the same
/// share one `Puzzle`, so that it is read and solved only once.
#[pyfunction]
pub fn puzzles_in<'py>(
    py: Python<'py>,
    columns: BTreeMap<String, Vec<Bound<'py, PyAny>>>,
    count: usize,
) -> PyResult<Vec<Option<Bound<'py, Puzzle>>>> {
    if let Some((key, values)) = columns.iter().find(|(_, values)| values.len() != count) {
        let len = values.len();
        return Err(invalid(format!("`{key}` has {len} values for {count} completions")));
    }
    let mut known: HashMap<Vec<Value>, Bound<'py, Puzzle>> = HashMap::new();
    let puzzle_in = |row: usize| {
        // In another task's row, the other columns may hold anything.
        if columns.get("jugs").is_none_or(|jugs| json::is_missing(&jugs[row])) {
            return Ok(None);
        }
        let cells = columns.iter().map(|(key, values)| json::argument(key, &values[row]));
        let cells: Vec<Value> = cells.collect::<PyResult<_>>()?;
        if let Some(puzzle) = known.get(&cells) {
            return Ok(Some(puzzle.clone()));
        }
        let keys: Map<String, Value> = columns.keys().cloned().zip(cells.clone()).collect();
        let puzzle = Bound::new(py, Puzzle::from(json::read::<Request>(keys)?.puzzle))?;
        known.insert(cells, puzzle.clone());
        Ok(Some(puzzle))
    };
    (0..count).map(puzzle_in).collect()
}
