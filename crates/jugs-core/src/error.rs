use crate::{Place, Rule};

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a puzzle, a move or a search was refused. A puzzle without a solution is not an error, and
/// one whose search is too large may still have a solution.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows its fields")]
pub enum Error {
    /// a puzzle needs 1 to 16 jugs, not {0}
    JugCount(usize),
    /// a jug cannot have size 0
    ZeroJug,
    /// the {list} needs one level for each of the {jugs} jugs, but has {levels}
    LevelCount {
        /// `"start"`, `"goal"` or `"avoided state"`.
        list: &'static str,
        levels: usize,
        jugs: usize,
    },
    /// the {list} puts {level} in a jug of size {size}
    Overfull { list: &'static str, level: u64, size: u64 },
    /// `minimize` must be "pours" (or "moves") or "litres"
    UnknownMeasure,
    /// `unit` must be one of litres, gallons, quarts, pints, ounces, cups, ml
    UnknownUnit,
    /// {from} → {to} is not a legal move: {rule}
    IllegalMove { from: Place, to: Place, rule: Rule },
    /// the search is too large: it needs more than the limit of {limit} states
    TooManyStates { limit: u64 },
    /// there are too many {what}: the limit is {limit}
    TooMany { what: &'static str, limit: u64 },
    /// the search was stopped
    Stopped,
    /// the search ran out of memory
    OutOfMemory,
}
