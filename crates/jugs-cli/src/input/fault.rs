use jugs::MAX_SIZE;

use super::{Format, MAX_LINE};
use crate::words::{count, quoted};

/// What is wrong with a line, or with a number on the command line.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{} is negative", quoted(.0))]
    Negative(String),
    #[error("{} is not a whole number", quoted(.0))]
    NotWhole(String),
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
    #[error("expected {} numbers ({}), but found {found}", format.width(), format.columns())]
    Width { format: Format, found: usize },
    #[error(
        "expected {} numbers ({}), but found {found}; a whole input on one line needs {}",
        format.width(),
        format.columns(),
        if *format == Format::Fill { "its count first" } else { "0 0 0 at its end" }
    )]
    Unframed { format: Format, found: usize },
    #[error("the count promises {}, but the input has {found}", count(*promised, "case"))]
    CountDisagrees { promised: u64, found: u64 },
    #[error("there are more cases than the count of {promised} on line {line}")]
    PastCount { promised: u64, line: u64 },
    #[error("there is data after the closing 0 0 0")]
    PastEnd,
    #[error("the heading {} names the columns in another order than {}", quoted(heading), format.columns())]
    ColumnOrder { format: Format, heading: String },
    #[error("the input is empty: it holds no cases")]
    Empty,
    #[error("this is binary data, or text in another encoding: save it as UTF-8")]
    Binary,
    #[error("the line is too long: the limit is {} MiB", MAX_LINE >> 20)]
    LongLine,
}

impl Fault {
    pub(super) fn at(self, line: u64) -> anyhow::Error {
        anyhow::Error::new(self).context(format!("line {line}"))
    }
}
