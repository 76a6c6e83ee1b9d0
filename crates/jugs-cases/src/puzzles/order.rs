use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::shuffle::stir;

const JUG_COUNTS: RangeInclusive<usize> = 2..=6;

/// Which puzzles to make.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    /// How many, up to [`Self::MAX_COUNT`].
    pub count: usize,
    /// The jugs in each, from 2 to 6.
    pub jug_count: usize,
    /// Whether there is a tap and a drain. Without one, the largest jug starts full.
    pub tap: bool,
    /// The pars.
    pub moves: RangeInclusive<u64>,
    /// The largest jug.
    pub max_size: u64,
    /// The same seed gives the same puzzles on every platform.
    pub seed: u64,
    /// Keeps to one half of all the sets of jugs.
    pub split: Option<Part>,
    /// How many of the puzzles have no solution. Each has the same jugs as one that has, as far as
    /// the count allows.
    pub impossible: usize,
    /// Whether each puzzle's jugs stand in an order that the seed decides, and not by size.
    pub shuffle: bool,
}

/// One half of all the sets of jugs. The halves share no set, up to order and scale, whatever the
/// rest of the order. It parses from `train` or `test`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The sets to learn from.
    Train,
    /// The sets to be tested on.
    Test,
}

/// Why an order was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// There are too few or too many jugs.
    #[error("the number of jugs must be from {} to {}", JUG_COUNTS.start(), JUG_COUNTS.end())]
    JugCount,
    /// The count is past [`Order::MAX_COUNT`].
    #[error("the count is above the limit of {}", Order::MAX_COUNT)]
    TooMany,
    /// The largest size is 0, or past the limit for so many jugs.
    #[error("for this many jugs, the largest size must be from 1 to {limit}")]
    MaxSize {
        /// The limit.
        limit: u64,
    },
    /// The range of moves is empty, or starts at 0.
    #[error("the moves must run upwards from at least 1")]
    Moves,
    /// Some text names no [`Part`].
    #[error("the split must be train or test")]
    Split,
    /// More puzzles are to be impossible than there are.
    #[error("the impossible puzzles are among the count, so there cannot be more of them")]
    Impossible,
    /// Too few such puzzles were found.
    #[error("too few puzzles match: {found} of the {wanted} {why}")]
    TooFew {
        /// How many were wanted, of the solvable puzzles or of the impossible ones.
        wanted: usize,
        /// How many of those were found.
        found: usize,
        /// Whether that is all there are, and what would give more.
        why: String,
    },
    /// The order's watcher ended it.
    #[error("the search for puzzles was stopped")]
    Stopped,
}

impl Order {
    /// The most puzzles in one order.
    pub const MAX_COUNT: usize = 1_000_000;

    /// So many solvable puzzles with so many jugs, with sizes and pars that suit those, no tap and
    /// seed 0.
    pub fn new(count: usize, jug_count: usize) -> Self {
        let (moves, max_size) = match jug_count {
            ..=3 => (4..=10, 20),
            4 => (5..=8, 40),
            5 => (6..=8, 100),
            _ => (6..=7, 300),
        };
        Self {
            count,
            jug_count,
            tap: false,
            moves,
            max_size,
            seed: 0,
            split: None,
            impossible: 0,
            shuffle: false,
        }
    }

    /// Refuses an order that is past a limit. One that passes may still find too few puzzles.
    pub fn check(&self) -> Result<(), OrderError> {
        if !JUG_COUNTS.contains(&self.jug_count) {
            Err(OrderError::JugCount)
        } else if !(1..=self.size_limit()).contains(&self.max_size) {
            Err(OrderError::MaxSize { limit: self.size_limit() })
        } else if self.count > Self::MAX_COUNT {
            Err(OrderError::TooMany)
        } else if self.moves.is_empty() || self.moves.contains(&0) {
            Err(OrderError::Moves)
        } else if self.impossible > self.count {
            Err(OrderError::Impossible)
        } else {
            Ok(())
        }
    }

    /// It keeps the sets of jugs few enough to number.
    pub(super) fn size_limit(&self) -> u64 {
        match self.jug_count {
            ..=3 => 1_000_000,
            4 => 10_000,
            _ => 1_000,
        }
    }
}

impl Part {
    /// The half that some jugs belong to, in any order. People's benchmarks rest on this.
    pub(super) fn of(lowest_terms: impl Iterator<Item = u64>) -> Self {
        let hash = stir(lowest_terms.map(stir).fold(0, u64::wrapping_add));
        if hash.is_multiple_of(2) { Self::Train } else { Self::Test }
    }
}

impl FromStr for Part {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        match text {
            "train" => Ok(Self::Train),
            "test" => Ok(Self::Test),
            _ => Err(OrderError::Split),
        }
    }
}
