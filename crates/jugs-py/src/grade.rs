//! Grades, and the replies that get them.

use std::borrow::Cow;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PySequence, PyString, PyTuple};

use crate::answer::check_length;
use crate::value::{Value, fields};

/// What a reply is worth. It prints as a sentence.
#[pyclass(module = "jugs", extends = Value, frozen, get_all)]
pub struct Grade {
    /// "optimal", "solved", "unsolved", "illegal" or "unreadable".
    verdict: String,
    /// The plan's legal moves. `None` if it is unreadable or says "no solution".
    pours: Option<u64>,
    /// The litres that those pour.
    poured: Option<u128>,
    /// The puzzle's par. `None` if there is no solution.
    par: Option<u128>,
    /// A reward: 1 if it is optimal, par over its cost if it is solved, and else 0.
    score: f64,
    /// Each jug's level after its last legal move. `None` if it is unreadable.
    levels: Option<Py<PyTuple>>,
    /// The reason for the verdict, in words.
    detail: String,
}

impl Grade {
    pub fn of(py: Python<'_>, grade: jugs_kit::Grade) -> PyResult<Py<Self>> {
        let jugs_kit::Grade { verdict, pours, poured, par, score, levels, detail, .. } = grade;
        let levels = levels.map(|it| PyTuple::new(py, &*it).map(Bound::unbind)).transpose()?;
        Py::new(py, Self::new(verdict.name().into(), pours, poured, par, score, levels, detail))
    }
}

#[pymethods]
impl Grade {
    #[classattr]
    #[pyo3(name = "__match_args__")]
    const FIELDS: (&str, &str, &str, &str, &str, &str, &str) =
        ("verdict", "pours", "poured", "par", "score", "levels", "detail");

    #[new]
    fn new(
        verdict: String,
        pours: Option<u64>,
        poured: Option<u128>,
        par: Option<u128>,
        score: f64,
        levels: Option<Py<PyTuple>>,
        detail: String,
    ) -> PyClassInitializer<Self> {
        Value::with(Self { verdict, pours, poured, par, score, levels, detail })
    }

    /// Its fields by name, as a row of a table.
    fn to_dict<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        fields(this)
    }

    fn __str__(&self) -> String {
        format!("{}: {}", self.verdict, self.detail)
    }
}

/// A text as it is, or a list of moves with each on a line.
pub fn text_of<'a>(reply: &'a Bound<'_, PyAny>) -> PyResult<Cow<'a, str>> {
    if let Ok(text) = reply.cast::<PyString>() {
        // A reply may have been cut off within a character.
        return Ok(text.to_string_lossy());
    }
    if !reply.is_instance_of::<PySequence>() || reply.is_instance_of::<PyBytes>() {
        let why = format!("a reply is a text or a list of moves, not {}", reply.get_type().name()?);
        return Err(PyTypeError::new_err(why));
    }
    check_length(reply.len()? as u64)?;
    reply.try_iter()?.map(|item| Ok(format!("{}\n", item?.str()?))).collect()
}
