//! Fill and Split, straight from the tables.

use std::iter::zip;

use jugs::{BatchError, FILL_TABLE_MAX, FillCase, SmallFill};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyIterator;

use crate::errors::invalid;
use crate::json::Whole;
use crate::value::Value;

/// The answer to a Fill puzzle. It unpacks as `poured, amount`.
#[pyclass(module = "jugs", extends = Value, frozen, get_all)]
pub struct Fill {
    /// The fewest litres poured until some jug holds the amount.
    poured: u128,
    /// The target or, if it cannot be reached, the largest amount below it that can.
    amount: u64,
}

#[pymethods]
impl Fill {
    #[classattr]
    const __match_args__: (&str, &str) = ("poured", "amount");

    #[new]
    fn new(poured: u128, amount: u64) -> PyClassInitializer<Self> {
        Value::with(Self { poured, amount })
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        (self.poured, self.amount).into_pyobject(py)?.try_iter()
    }
}

/// Answers Fill (UVa 10603): of three jugs the last is full. How few litres must be poured until
/// some jug holds the target, or else the largest reachable amount below it?
///
/// >>> fill((96, 97, 199), 62)
/// Fill(poured=9859, amount=62)
#[pyfunction]
pub fn fill(py: Python<'_>, jugs: [Whole; 3], target: Whole) -> PyResult<Py<Fill>> {
    let answer = jugs::fill(jugs.map(|size| size.0), target.0).map_err(invalid)?;
    Py::new(py, Fill::new(answer.poured, answer.amount))
}

/// Answers Split (HDU 1495): the fewest moves that share a full bottle in halves, with two empty
/// cups. `None` if there is no solution.
///
/// >>> split((8, 5, 3))
/// 7
#[pyfunction]
pub fn split(jugs: [Whole; 3]) -> PyResult<Option<u64>> {
    jugs::split(jugs.map(|size| size.0)).map_err(invalid)
}

type Column<'py> = Bound<'py, PyArray1<u16>>;

/// `fill_batch` for rows of four bytes, end to end.
#[pyfunction]
pub fn fill_rows<'py>(rows: PyReadonlyArray1<'py, u8>) -> PyResult<(Column<'py>, Column<'py>)> {
    let py = rows.py();
    let (rows, _) = rows.as_slice()?.as_chunks();
    let Columns { poured, amount } = py.detach(|| columns(rows))?;
    Ok((PyArray1::from_vec(py, poured), PyArray1::from_vec(py, amount)))
}

struct Columns {
    poured: Vec<u16>,
    amount: Vec<u16>,
}

fn columns(rows: &[[u8; 4]]) -> PyResult<Columns> {
    /// So many cases and their answers stay in the fastest cache while they change their layout.
    const AT_ONCE: usize = 1024;
    let mut poured = Vec::with_capacity(rows.len());
    let mut amount = Vec::with_capacity(rows.len());
    let case = |&[a, b, c, target]: &[u8; 4]| FillCase { jugs: [a, b, c], target };
    let mut cases = Vec::new();
    let mut answers = [SmallFill::default(); AT_ONCE];
    for (first, rows) in zip((0..).step_by(AT_ONCE), rows.chunks(AT_ONCE)) {
        cases.clear();
        cases.extend(rows.iter().map(case));
        let answers = &mut answers[..rows.len()];
        jugs::fill_batch(&cases, answers).map_err(|error| refusal(error, first))?;
        poured.extend(answers.iter().map(|answer| answer.poured));
        amount.extend(answers.iter().map(|answer| answer.amount));
    }
    Ok(Columns { poured, amount })
}

fn refusal(error: BatchError, first_row: usize) -> PyErr {
    let BatchError::Case { index, error } = error else { return invalid(error) };
    let why = match error {
        jugs::Error::TooLarge { .. } => format!("a batch takes numbers from 0 to {FILL_TABLE_MAX}"),
        _ => error.to_string(),
    };
    invalid(format!("row {}: {why}", first_row + index))
}
