use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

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
