use jugs_kit::Attempt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use serde_json::{Value as Json, json};

use crate::errors::wrong_type;
use crate::json;
use crate::moves::{Move, Step};
use crate::value::{Value, fields};

/// What a reply is worth. It prints as a sentence.
#[pyclass(module = "jugs", extends = Value, frozen, get_all, str = "{verdict}: {detail}")]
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
    const __match_args__: (&str, &str, &str, &str, &str, &str, &str) =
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
}

/// Reads a reply: a text, a list of moves or states, a chat, or a missing value.
pub fn attempt(reply: &Bound<'_, PyAny>, puzzle: &jugs_kit::Puzzle) -> PyResult<Attempt> {
    if let Ok(text) = reply.cast::<PyString>() {
        // A reply may have been cut off within a character.
        return Ok(Attempt::read(&text.to_string_lossy(), puzzle));
    }
    let list = match json::items(reply)? {
        Some(items) => Ok(items.iter().map(item).collect::<PyResult<_>>()?),
        None => json::from_python(reply),
    };
    match list {
        Ok(list @ (Json::Array(_) | Json::Null)) => Ok(Attempt::from_value(&list, puzzle)),
        _ => Err(wrong_type("a reply is a text, a list of moves or states, or a chat", reply)),
    }
}

fn item(item: &Bound<'_, PyAny>) -> PyResult<Json> {
    if let Ok(pour) = item.cast::<Move>() {
        Ok(json!(pour.get().0))
    } else if let Ok(step) = item.cast::<Step>() {
        Ok(json!([step.get().0.pour, step.get().0.levels]))
    } else {
        json::from_python(item)
    }
}
