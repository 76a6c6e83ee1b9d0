//! The libraries' errors as exceptions, in the same words.

use std::fmt::Display;

use jugs_kit::Error;
use pyo3::exceptions::{PyException, PyMemoryError, PyValueError};
use pyo3::{PyErr, create_exception};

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

pub fn exception(error: Error) -> PyErr {
    match error {
        Error::TooManyStates { .. } => too_large(format!("{error}; max_states raises the limit")),
        Error::TooMany { .. } => too_large(error),
        Error::OutOfMemory => PyMemoryError::new_err(error.to_string()),
        _ => invalid(error),
    }
}
