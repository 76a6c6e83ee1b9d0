//! Python's values as those of `docs/json.md`, so that both have the same keys, rules and messages.

use jugs_kit::read::whole_number;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::errors::invalid;

/// It keeps a list that holds itself from overflowing the stack.
const DEEPEST: usize = 32;

/// An integer argument. One that is out of range is refused as the command refuses it.
#[derive(Clone, Copy)]
pub struct Whole(pub u64);

impl Whole {
    /// As a count of things in memory. One that is too large for that is past any limit.
    pub fn size(self) -> usize {
        self.0.try_into().unwrap_or(usize::MAX)
    }
}

impl FromPyObject<'_, '_> for Whole {
    type Error = PyErr;

    #[inline]
    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match number.extract() {
            Err(error) if PyErr::is_instance_of::<PyOverflowError>(&error, number.py()) => {
                whole_number(number.str()?.to_str()?).map(Self).map_err(invalid)
            }
            read => read.map(Self),
        }
    }
}

/// Reads JSON as one of the kit's types.
pub fn read<T: DeserializeOwned>(json: impl Into<Value>) -> PyResult<T> {
    serde_json::from_value(json.into()).map_err(|error| {
        // serde has no kinds of error. These are the two that Python calls a `TypeError`.
        let why = error.to_string();
        let is_of_type = why.starts_with("invalid type") || why.starts_with("unknown field");
        if is_of_type { PyTypeError::new_err(why) } else { invalid(why) }
    })
}

/// One of the kit's types as `json.loads` would give it.
pub fn to_python(py: Python<'_>, value: impl Serialize) -> PyResult<Bound<'_, PyAny>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(&value).map_err(invalid)?,))
}

/// A call's keyword arguments.
pub fn keywords(keys: Option<&Bound<'_, PyDict>>) -> PyResult<Map<String, Value>> {
    keys.map_or(Ok(Map::new()), |keys| object(keys, 0))
}

/// What `json.dumps` takes, and also NumPy's numbers and arrays. NaN is a data frame's `None`.
pub fn from_python(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    nested(value, 0)
}

fn nested(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    Ok(if depth > DEEPEST {
        return Err(invalid(format!("a value is nested more than {DEEPEST} deep")));
    } else if value.is_none() {
        Value::Null
    } else if let Ok(flag) = value.cast::<PyBool>() {
        flag.is_true().into()
    } else if value.is_instance_of::<PyInt>() {
        // Past 64 bits, a JSON parser would round it too.
        let rounded = |_| value.extract().unwrap_or(f64::MAX).into();
        let negative = |_| value.extract::<i64>().map_or_else(rounded, Value::from);
        value.extract::<u64>().map_or_else(negative, Value::from)
    } else if let Ok(number) = value.cast::<PyFloat>() {
        number.value().clamp(f64::MIN, f64::MAX).into()
    } else if let Ok(text) = value.cast::<PyString>() {
        text.to_string_lossy().into()
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|item| nested(&item?, depth + 1)).collect::<PyResult<_>>()?
    } else if let Ok(keys) = value.cast() {
        object(keys, depth)?.into()
    } else if let Some(to_list) = value.getattr_opt("tolist")? {
        nested(&to_list.call0()?, depth + 1)?
    } else {
        let class = value.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "expected a number, a text or a list, not {class}"
        )));
    })
}

fn object(keys: &Bound<'_, PyDict>, depth: usize) -> PyResult<Map<String, Value>> {
    keys.iter().map(|(key, value)| Ok((key.to_string(), nested(&value, depth + 1)?))).collect()
}
