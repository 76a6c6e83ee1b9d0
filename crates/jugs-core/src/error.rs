use crate::{MAX_JUGS, Place, Rule, Unit};

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Why a puzzle, a move or a search was refused. A puzzle without a solution is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are too few or too many jugs.
    #[error("a puzzle needs 1 to {MAX_JUGS} jugs, not {0}")]
    JugCount(usize),
    /// A jug holds nothing.
    #[error("a jug cannot have size 0")]
    ZeroJug,
    /// The start, the goal or an avoided state does not give one level for each jug.
    #[error("the {list} needs one level for each of the {jugs} jugs, but has {levels}")]
    LevelCount {
        /// `"start"`, `"goal"` or `"avoided state"`.
        list: &'static str,
        /// How many levels it gives.
        levels: usize,
        /// How many jugs there are.
        jugs: usize,
    },
    /// The start or an avoided state puts more in a jug than fits.
    #[error("the {list} puts {level} in a jug of size {size}")]
    Overfull {
        /// `"start"` or `"avoided state"`.
        list: &'static str,
        /// The level asked for.
        level: u64,
        /// The size of that jug.
        size: u64,
    },
    /// Some text names no [`Measure`](crate::Measure).
    #[error("`minimize` must be \"pours\" (or \"moves\") or \"litres\"")]
    UnknownMeasure,
    /// Some text names no [`Unit`].
    #[error("`unit` must be one of {}", Unit::ALL.map(Unit::plural).join(", "))]
    UnknownUnit,
    /// The rules allow no such move, or it would pour nothing.
    #[error("{from} → {to} is not a legal move: {rule}")]
    IllegalMove {
        /// The source.
        from: Place,
        /// The destination.
        to: Place,
        /// The first rule that it breaks.
        rule: Rule,
    },
    /// The search reached its limit, so the puzzle may or may not have a solution.
    #[error("the search is too large: it needs more than the limit of {limit} states")]
    TooManyStates {
        /// The limit in force.
        limit: u64,
    },
    /// A list or a graph would be longer than its limit.
    #[error("there are too many {what}: the limit is {limit}")]
    TooMany {
        /// `"amounts to list"` or `"states to draw"`.
        what: &'static str,
        /// The limit.
        limit: u64,
    },
    /// The search's watcher ended it.
    #[error("the search was stopped")]
    Stopped,
    /// The search could not get the memory that it needs.
    #[error("the search ran out of memory")]
    OutOfMemory,
}
