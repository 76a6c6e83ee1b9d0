use jugs_kit::Request;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::exception;
use crate::json::{self, Whole};
use crate::search::{limited, watched};
use crate::value::Value;

/// What the best plan for an amount takes.
#[pyclass(module = "jugs", extends = Value, frozen, get_all)]
pub struct Reached {
    /// Its moves.
    pours: u64,
    /// The litres that those pour.
    poured: u128,
}

#[pymethods]
impl Reached {
    #[classattr]
    const __match_args__: (&str, &str) = ("pours", "poured");

    #[new]
    fn new(pours: u64, poured: u128) -> PyClassInitializer<Self> {
        Value::with(Self { pours, poured })
    }
}

/// Every amount that some jug can come to hold, upwards, each with what its best plan takes.
///
/// The arguments are those of `Puzzle`, but a goal plays no part. `max_states` is as for `Puzzle.solve`.
///
/// >>> list(amounts(jugs=[4, 6], tap=True))
/// [0, 2, 4, 6]
#[pyfunction]
#[pyo3(signature = (jugs, *, max_states = None, **keys))]
pub fn amounts<'py>(
    jugs: &Bound<'py, PyAny>,
    max_states: Option<Whole>,
    keys: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyDict>> {
    let py = jugs.py();
    let mut keys = json::arguments("jugs", jugs, keys)?;
    if !["goal", "total", "halves"].iter().any(|&goal| keys.contains_key(goal)) {
        keys.entry("target").or_insert(0.into());
    }
    let puzzle = limited(&json::read::<Request>(keys)?.puzzle, max_states);
    let amounts = watched(py, |watch| jugs_kit::amounts(&puzzle, watch))?;
    let listed = PyDict::new(py);
    for jugs_kit::Reached { amount, pours, poured } in amounts.map_err(exception)?.list {
        listed.set_item(amount, Value::of(py, Reached { pours, poured })?)?;
    }
    Ok(listed)
}
