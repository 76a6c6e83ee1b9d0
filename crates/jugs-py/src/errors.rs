//! The libraries' errors as exceptions, in the same words.

use std::fmt::Display;

use jugs_kit::Error;
use pyo3::create_exception;
use pyo3::exceptions::{PyException, PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;

create_exception!(
    jugs,
    TooLargeError,
    PyException,
    "A search or a list is past its limit. The puzzle is valid, and may have a solution."
);

pub fn invalid(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

pub fn too_large(why: impl Display) -> PyErr {
    TooLargeError::new_err(why.to_string())
}

pub fn wrong_type(expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(class) => PyTypeError::new_err(format!("{expected}, not {class}")),
        Err(error) => error,
    }
}

/// The same error, with the key whose value is at fault.
pub fn about(key: impl Display, error: PyErr, py: Python<'_>) -> PyErr {
    let class = error.get_type(py);
    let is_ours = class.is(py.get_type::<PyTypeError>())
        || class.is(py.get_type::<PyValueError>())
        || class.is(py.get_type::<TooLargeError>());
    if is_ours { PyErr::from_type(class, format!("`{key}`: {}", error.value(py))) } else { error }
}

/// Refuses to spell out a plan, or any other sequence, that would fill the memory.
pub fn check_length(len: u64) -> PyResult<()> {
    const LONGEST: u64 = 1_000_000;
    if len > LONGEST {
        return Err(too_large(format!("a list of {len} is above the limit of {LONGEST}")));
    }
    Ok(())
}

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::TooManyStates { .. } => too_large(format!("{error}; max_states raises the limit")),
        Error::TooMany { .. } => too_large(error),
        Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}
