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
    quoted::{Quoted, visible},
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
#[derive(Debug, displaydoc::Display, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// cannot read the input: {0}
    Io(io::Error),
    /// this is binary data, or text in another encoding: save it as UTF-8
    Binary,
    /// the line is too long: the limit is 4 MiB
    LongLine,
    /// expected a puzzle such as {{"jugs":[3,5],"target":4}}, one a line, but found {0}
    #[allow(rustdoc::broken_intra_doc_links, reason = "the brackets are JSON")]
    NotAnObject(Quoted),
    /// the JSON object that starts here is never closed
    OpenObject,
    /// The object is not JSON, or not a puzzle.
    #[displaydoc("{0}")]
    Json(String),
}

impl Fault {
    fn at(self, line: u64) -> Error {
        Error { line, fault: self }
    }
}
