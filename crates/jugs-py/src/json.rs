//! Python's values as those of `docs/json.md`, so that both have the same keys, rules and messages.

use jugs_kit::read::whole_number;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PySequence, PyString};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::errors::{about, check_length, invalid, wrong_type};

/// It keeps a list that holds itself from overflowing the stack.
const DEEPEST: usize = 32;

/// An integer argument. One that is out of range is refused as the command refuses it.
#[derive(Clone, Copy)]
pub struct Whole(pub u64);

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

/// Reads JSON as one of the kit's types. An error about a value names its key.
pub fn read<T: DeserializeOwned>(json: impl Into<Value>) -> PyResult<T> {
    let json: Value = json.into();
    // Following the keys takes time, so it is done only to explain an error.
    T::deserialize(&json).or_else(|_| serde_path_to_error::deserialize(&json)).map_err(|error| {
        // serde has no kinds of error. These are the two that Python calls a `TypeError`.
        let why = error.inner().to_string();
        let is_of_type = why.starts_with("invalid type") || why.starts_with("unknown field");
        let why = match error.path().iter().next().map(|key| format!("`{key}`")) {
            Some(key) if !why.contains(&key) => format!("{key}: {why}"),
            _ => why,
        };
        if is_of_type { PyTypeError::new_err(why) } else { invalid(why) }
    })
}

/// One of the kit's types as `json.loads` would give it.
pub fn to_python(py: Python<'_>, value: impl Serialize) -> PyResult<Bound<'_, PyAny>> {
    py.import("json")?.call_method1("loads", (serde_json::to_string(&value).map_err(invalid)?,))
}

/// A call's arguments by their names: its first, and its keywords.
pub fn arguments(
    name: &str,
    first: &Bound<'_, PyAny>,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<Map<String, Value>> {
    let entry = |key: String, value: &Bound<'_, PyAny>| argument(&key, value).map(|it| (key, it));
    let others = keywords.into_iter().flatten().map(|(key, value)| entry(key.to_string(), &value));
    others.chain([entry(name.into(), first)]).collect()
}

/// One argument. An error names it.
pub fn argument(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Value> {
    from_python(value).map_err(|error| about(name, error, value.py()))
}

/// Whether a value is `None`, or what a data frame has for that.
pub fn is_missing(value: &Bound<'_, PyAny>) -> bool {
    matches!(from_python(value), Ok(Value::Null))
}

/// The items of a list, a tuple, a range or any other sequence but a text or bytes.
pub fn items<'py>(value: &Bound<'py, PyAny>) -> PyResult<Option<Vec<Bound<'py, PyAny>>>> {
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(Some(list.iter().collect()));
    }
    let is_text = value.is_instance_of::<PyString>() || value.is_instance_of::<PyBytes>();
    if is_text || !value.is_instance_of::<PySequence>() {
        return Ok(None);
    }
    check_length(value.len()? as u64)?;
    value.try_iter()?.collect::<PyResult<_>>().map(Some)
}

/// What `json.dumps` takes, and also sequences, and NumPy's numbers and arrays. NaN and `pandas.NA`
/// are a data frame's `None`.
pub fn from_python(value: &Bound<'_, PyAny>) -> PyResult<Value> {
    nested(value, 0)
}

fn nested(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
    if depth > DEEPEST {
        return Err(invalid(format!("a value is nested more than {DEEPEST} deep")));
    }
    Ok(if value.is_none() {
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
    } else if let Ok(keys) = value.cast::<PyDict>() {
        let entry =
            |(key, value): (Bound<'_, PyAny>, _)| Ok((key.to_string(), nested(&value, depth + 1)?));
        keys.iter().map(entry).collect::<PyResult<Map<_, _>>>()?.into()
    } else if let Some(items) = items(value)? {
        items.iter().map(|item| nested(item, depth + 1)).collect::<PyResult<_>>()?
    } else if let Some(to_list) = value.getattr_opt("tolist")? {
        nested(&to_list.call0()?, depth + 1)?
    } else if value.get_type().name()? == "NAType" {
        Value::Null
    } else {
        return Err(wrong_type("expected a number, a text or a list", value));
    })
}
