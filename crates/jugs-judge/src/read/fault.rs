use std::{fmt, io};

use jugs::MAX_SIZE;
use jugs_kit::words::{count, quoted, tamed};

use super::{MAX_LINE, MAX_TEXT};
use crate::{Format, Framing};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A line is at fault.
    #[error("line {line}: {fault}")]
    Line {
        /// Its number, from 1.
        line: u64,
        /// What is wrong with it.
        fault: Fault,
    },
    /// A text is past [`MAX_TEXT`].
    #[error("the input is too long: the limit is {} MiB", MAX_TEXT >> 20)]
    TooLong,
    /// The bytes did not come.
    #[error("cannot read the input: {0}")]
    Io(io::Error),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// What is wrong with a line, or with a number. Each text is as it was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error("{} is negative", quoted(.0))]
    Negative(String),
    #[error("{} is not a whole number", quoted(.0))]
    NotWhole(String),
    #[error("{} could be thousands or a decimal: write it without the point", quoted(.0))]
    Thousands(String),
    #[error("{} is not a whole number in the digits 0 to 9", quoted(.0))]
    OtherDigits(String),
    #[error(
        "{} is not a whole number: a line has one kind of separator, and digits cannot be grouped",
        quoted(.0)
    )]
    Grouped(String),
    #[error("{} is a word where a number should be", quoted(.0))]
    Word(String),
    #[error("{} is too large: the limit is 10^18 ({MAX_SIZE})", quoted(.0))]
    TooLarge(String),
    #[error("there is an empty cell where a number should be")]
    EmptyCell,
    #[error("{}", jugs::Error::ZeroJug)]
    ZeroJug,
    #[error("expected {}, but found {found}", numbers(format))]
    Width { format: Format, found: usize },
    #[error("expected {}, but found {found}{}", numbers(format), framing(format))]
    Unframed { format: Format, found: usize },
    #[error("a case needs {}, but the last has only {found}", numbers(format))]
    Unfinished { format: Format, found: usize },
    #[error("the heading has {expected} cells, but this row has {found}")]
    Cells { expected: usize, found: usize },
    #[error("the count promises {}, but the input has {found}", count(*promised, "case"))]
    CountDisagrees { promised: u64, found: u64 },
    #[error("there are more cases than the count of {promised} on line {line}")]
    PastCount { promised: u64, line: u64 },
    #[error("there is data after the closing 0 0 0")]
    PastEnd,
    #[error(
        "the heading {} has a column out of the judge's order: name every column, reorder them, or put \"# \" before a title",
        quoted(.0)
    )]
    ColumnOrder(String),
    #[error("the heading {} names one column twice", quoted(.0))]
    ColumnTwice(String),
    #[error("a quoted cell is never closed")]
    OpenQuote,
    #[error("expected a puzzle such as {{\"jugs\":[3,5],\"target\":4}}, one a line, but found {}", quoted(.0))]
    NotAnObject(String),
    #[error("the JSON object that starts here is never closed")]
    OpenObject,
    #[error("{}", tamed(.0, 300))]
    Json(String),
    #[error("the input is empty: it holds no cases")]
    Empty,
    #[error("this is binary data, or text in another encoding: save it as UTF-8")]
    Binary,
    #[error("the line is too long: the limit is {} MiB", MAX_LINE >> 20)]
    LongLine,
}

impl Fault {
    pub(super) fn at(self, line: u64) -> Error {
        Error::Line { line, fault: self }
    }
}

fn numbers(format: &Format) -> String {
    format!("{} numbers ({})", format.columns.len(), format.names())
}

fn framing(format: &Format) -> &'static str {
    match format.framing {
        Framing::Bare => "",
        Framing::Closed => "; a whole input on one line needs 0 0 0 at its end",
        _ => "; a whole input on one line needs its count first",
    }
}

/// What was made of the lines above the data.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// They were passed over, down to this one.
    Skipped {
        /// Its number.
        line: u64,
        /// What it said.
        text: String,
    },
    /// The columns were taken by this heading.
    Columns {
        /// Its number.
        line: u64,
        /// What it said.
        text: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (did, line, text) = match self {
            Self::Skipped { line, text } => ("skipped the heading", line, text),
            Self::Columns { line, text } => ("took the columns by the heading", line, text),
        };
        write!(f, "{did} on line {line}: {}", quoted(text))
    }
}
