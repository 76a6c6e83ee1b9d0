//! Reads what people type and save: whole numbers, lists of levels, and streams of JSON puzzles.
//!
//! ```
//! use jugs_kit::read;
//!
//! assert_eq!(read::levels("3, 5.0, 1e+05")?, [3, 5, 100_000]);
//! let rounded = read::whole_number("1.23457E+11").unwrap_err();
//! assert!(rounded.to_string().contains("may have lost digits"));
//! # Ok::<(), read::NumberError>(())
//! ```

mod chunks;
mod lists;
mod number;
mod quoted;
mod requests;

use std::io;

pub use lists::{goal_levels, levels, range};
pub use number::{NumberError, total, whole_number};
pub(crate) use quoted::escaped;
pub use requests::{Entry, Requests};

// Only the judges' reader and the front ends need these.
#[doc(hidden)]
pub use {
    chunks::{Chunks, MAX_LINE},
    lists::{Scaled, in_whole_numbers},
    quoted::Quoted,
};

/// Why an input could not be read to its end.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct Error<F = Fault> {
    /// Where, counted from 1.
    pub line: u64,
    /// What is wrong there.
    pub fault: F,
}

/// What is wrong with a line of text, or with the JSON puzzle that starts on it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The bytes did not come.
    #[error("cannot read the input: {0}")]
    Io(io::Error),
    /// They are not UTF-8.
    #[error("this is binary data, or text in another encoding: save it as UTF-8")]
    Binary,
    /// The line, or a puzzle of several lines, is past 4 MiB.
    #[error("the line is too long: the limit is {} MiB", MAX_LINE >> 20)]
    LongLine,
    /// The line starts no JSON object.
    #[error("expected a puzzle such as {{\"jugs\":[3,5],\"target\":4}}, one a line, but found {0}")]
    NotAnObject(Quoted),
    /// The input ends within the object.
    #[error("the JSON object that starts here is never closed")]
    OpenObject,
    /// The object is not JSON, or not a puzzle.
    #[error("{0}")]
    Json(String),
}

impl Fault {
    fn at(self, line: u64) -> Error {
        Error { line, fault: self }
    }
}
