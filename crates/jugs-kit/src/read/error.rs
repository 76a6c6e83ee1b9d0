use std::io;

use super::{MAX_LINE, Quoted};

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
    /// They are a spreadsheet's own file, or another zip file.
    #[error("this is a workbook or a zip file, not text: save the sheet as CSV")]
    Workbook,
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
    pub(super) fn at(self, line: u64) -> Error {
        Error { line, fault: self }
    }
}
