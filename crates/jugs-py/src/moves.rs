use jugs_kit::{Levels, Place};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{about, invalid};
use crate::json::{self, Whole};
use crate::value::Value;

/// One move. It prints as `B → A`, with the jugs named A, B, C and so on.
#[pyclass(module = "jugs", extends = Value, frozen, str = "{0}")]
pub struct Move(pub jugs_kit::Move);

#[pymethods]
impl Move {
    #[classattr]
    const __match_args__: (&str, &str, &str) = ("source", "destination", "litres");

    #[new]
    fn new(
        source: &Bound<'_, PyAny>,
        destination: &Bound<'_, PyAny>,
        litres: Whole,
    ) -> PyResult<PyClassInitializer<Self>> {
        let place = |key, place| {
            let read = json::from_python(place).and_then(json::read);
            read.map_err(|error| about(key, error, place.py()))
        };
        let from = place("source", source)?;
        let to = place("destination", destination)?;
        Ok(Value::with(Self(jugs_kit::Move { from, to, litres: litres.0 })))
    }

    /// A jug's number from 0, or "tap".
    #[getter]
    fn source(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        place(py, self.0.from)
    }

    /// A jug's number from 0, or "drain".
    #[getter]
    fn destination(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        place(py, self.0.to)
    }

    /// How much flows.
    #[getter]
    fn litres(&self) -> u64 {
        self.0.litres
    }
}

fn place(py: Python<'_>, place: Place) -> PyResult<Py<PyAny>> {
    match place {
        Place::Jug(jug) => jug.into_py_any(py),
        _ => place.name().into_py_any(py),
    }
}

/// A move and the levels after it. It prints as `B → A (3, 2)`.
#[pyclass(module = "jugs", extends = Value, frozen)]
pub struct Step(pub jugs_kit::Step);

#[pymethods]
impl Step {
    #[classattr]
    const __match_args__: (&str, &str) = ("move", "levels");

    #[new]
    fn new(r#move: &Move, levels: Vec<Whole>) -> PyResult<PyClassInitializer<Self>> {
        if levels.len() > jugs_kit::MAX_JUGS {
            return Err(invalid(jugs_kit::Error::JugCount(levels.len())));
        }
        let levels = Levels::new(&Vec::from_iter(levels.iter().map(|level| level.0)));
        Ok(Value::with(Self(jugs_kit::Step { pour: r#move.0, levels })))
    }

    /// The move.
    #[getter]
    fn r#move(&self, py: Python<'_>) -> PyResult<Py<Move>> {
        Value::of(py, Move(self.0.pour))
    }

    /// Each jug's level after it.
    #[getter]
    fn levels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &*self.0.levels)
    }

    fn __str__(&self) -> String {
        format!("{} {}", self.0.pour, self.0.levels)
    }
}
