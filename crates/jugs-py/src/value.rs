//! What all the classes share.

use pyo3::PyClass;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};

/// An object that compares, hashes, pickles and shows itself by its constructor's arguments, which
/// `__match_args__` names.
#[pyclass(module = "jugs._native", frozen, subclass)]
pub struct Value;

impl Value {
    /// What a subclass's constructor returns.
    pub fn with<T: PyClass<BaseType = Self>>(fields: T) -> PyClassInitializer<T> {
        PyClassInitializer::from(Self).add_subclass(fields)
    }

    /// A new object of a subclass.
    pub fn of<T: PyClass<BaseType = Self>>(py: Python<'_>, fields: T) -> PyResult<Py<T>> {
        Py::new(py, Self::with(fields))
    }
}

#[pymethods]
impl Value {
    fn __eq__(this: &Bound<'_, Self>, other: &Bound<'_, Self>) -> PyResult<bool> {
        Ok(this.get_type().is(other.get_type()) && arguments(this)?.eq(arguments(other)?)?)
    }

    fn __hash__(this: &Bound<'_, Self>) -> PyResult<isize> {
        arguments(this)?.hash()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Call<'py>> {
        Ok((this.get_type().into_any(), arguments(this)?))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        as_call(this, &fields(this)?)
    }
}

/// A tuple of new objects.
pub fn tuple<T: PyClass<BaseType = Value>>(
    py: Python<'_>,
    items: impl Iterator<Item = T>,
) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, items.map(|it| Value::of(py, it)).collect::<PyResult<Vec<_>>>()?)
}

/// What pickle calls to make an object anew, and with what.
pub type Call<'py> = (Bound<'py, PyAny>, Bound<'py, PyTuple>);

/// The constructor's arguments, by name.
pub fn fields<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    let fields = PyDict::new(value.py());
    for name in value.getattr("__match_args__")?.extract::<Vec<Bound<'_, PyString>>>()? {
        fields.set_item(&name, value.getattr(&name)?)?;
    }
    Ok(fields)
}

fn arguments<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    Ok(fields(value)?.values().to_tuple())
}

/// `Fill(poured=9859, amount=62)`
pub fn as_call(object: &Bound<'_, PyAny>, arguments: &Bound<'_, PyDict>) -> PyResult<String> {
    let shown = arguments.iter().map(|(name, value)| Ok(format!("{name}={}", value.repr()?)));
    let shown: Vec<String> = shown.collect::<PyResult<_>>()?;
    Ok(format!("{}({})", object.get_type().name()?, shown.join(", ")))
}
