use itertools::Itertools;
use jugs_kit::read::{self, MAX_LINE, NumberError, Quoted};

use super::records::MOST_LINES;
use crate::{Column, Format, Framing};

/// Why a judge's input could not be read to its end.
pub type Error = read::Error<Fault>;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

/// What is wrong with a line of a judge's input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says it")]
pub enum Fault {
    #[error(transparent)]
    Text(#[from] read::Fault),
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("{}", jugs::Error::ZeroJug)]
    ZeroJug,
    #[error("a quoted cell is never closed")]
    OpenQuote,
    #[error(
        "a quoted cell is never closed on this line; it may run on only in a table, which has a \
         heading and commas, semicolons or tabs"
    )]
    OpenQuoteInLine,
    #[error(
        "a quoted cell is never closed, or is past the limit of {MOST_LINES} lines or {} MiB",
        MAX_LINE >> 20
    )]
    LongCell,
    #[error(
        "a quote on this line opens a cell that runs on over what looks like another row: delete \
         the stray quote, or put that cell on one line"
    )]
    RowInQuotes,
    #[error("this line could be a comment or a row: delete either the line or its #")]
    CommentOrRow,
    #[error(
        "{text} is not a case, nor a heading that names each column once; add a heading just above \
         the first row, with these names in the order of your columns: {}",
        known_names(format)
    )]
    Unclear { text: Quoted, format: Format },
    #[error(
        "{0} lists the columns in another order, and a file has only one: if it is a heading, give \
         its rows a file of their own, and if it is a comment, reword it"
    )]
    CommentedOrder(Quoted),
    #[error("no case has come yet: the limit is {0} lines of text above the first")]
    NoRow(usize),
    #[error("the heading on line {line} has {expected} cells, but this row has {found}")]
    Cells { line: u64, expected: usize, found: usize },
    #[error("this row holds totals, not a case: delete it")]
    Totals,
    #[error("expected {}, but found {found}", numbers(format))]
    Width { format: Format, found: usize },
    #[error("expected {}, but found {found}{}", numbers(format), framing(format))]
    Unframed { format: Format, found: usize },
    #[error("a case needs {}, but the last has only {found}", numbers(format))]
    Unfinished { format: Format, found: usize },
    #[error("the count of cases is {promised}, but the input has {found}")]
    CountDisagrees { promised: u64, found: u64 },
    #[error("there are more cases than the count of {promised} on line {line}")]
    PastCount { promised: u64, line: u64 },
    #[error("there is data after the closing 0 0 0")]
    PastEnd,
    #[error("the input is empty: it holds no cases")]
    Empty,
}

impl Fault {
    pub(super) fn at(self, line: u64) -> Error {
        Error { line, fault: self }
    }
}

fn known_names(format: &Format) -> String {
    let names = |column: &Column| format!("{} (or {})", column.name, column.aliases.join(", "));
    format.columns.iter().map(names).join(", ")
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
