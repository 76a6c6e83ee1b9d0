use std::fmt;
use std::ops::RangeInclusive;

/// Which puzzles to make.
#[derive(Clone, Debug, PartialEq, Eq)]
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
}

/// Why an order was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// There are too few or too many jugs.
    #[error("the number of jugs must be from 2 to 6")]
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
    /// Too few such puzzles were found.
    #[error(transparent)]
    TooFew(#[from] Shortage),
}

/// How far an order fell short. It displays with what would give more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Shortage {
    /// How many puzzles were found.
    pub found: usize,
    /// Whether every jug set was tried, so that there are no more.
    pub is_complete: bool,
    order: Order,
}

impl Order {
    /// The most puzzles in one order.
    pub const MAX_COUNT: usize = 1_000_000;

    /// So many puzzles with so many jugs, with sizes and pars that suit those, no tap and seed 0.
    pub fn new(count: usize, jug_count: usize) -> Self {
        let (moves, max_size) = match jug_count {
            ..=3 => (4..=10, 20),
            4 => (5..=8, 40),
            5 => (6..=8, 100),
            _ => (6..=7, 300),
        };
        Self { count, jug_count, tap: false, moves, max_size, seed: 0 }
    }

    /// Refuses an order that is past a limit. One that passes may still find too few puzzles.
    pub fn check(&self) -> Result<(), OrderError> {
        // These keep the jug sets few enough to number.
        let limit = match self.jug_count {
            2 | 3 => 1_000_000,
            4 => 10_000,
            5 | 6 => 1_000,
            _ => return Err(OrderError::JugCount),
        };
        if !(1..=limit).contains(&self.max_size) {
            Err(OrderError::MaxSize { limit })
        } else if self.count > Self::MAX_COUNT {
            Err(OrderError::TooMany)
        } else if self.moves.is_empty() || self.moves.contains(&0) {
            Err(OrderError::Moves)
        } else {
            Ok(())
        }
    }
}

impl Shortage {
    pub(super) fn new(order: &Order, found: usize, is_complete: bool) -> Self {
        Self { found, is_complete, order: order.clone() }
    }
}

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, Order { count, jug_count, tap, moves, .. }) = (self.found, self.order.clone());
        let how = if self.is_complete { "exist" } else { "turned up in a long search" };
        write!(f, "too few puzzles match: {found} of the {count} {how}; ")?;
        // Each empty jug has to get some water.
        let least = jug_count as u64 - u64::from(!tap);
        if jug_count == 2 && !tap {
            f.write_str("two jugs allow one move at most, so add a tap or a jug")
        } else if *moves.end() < least {
            write!(f, "using all {jug_count} jugs takes at least {least} moves")
        } else {
            let or_fewer = if jug_count > 2 && found == 0 { ", or take fewer jugs" } else { "" };
            write!(f, "allow larger jugs or a wider range of moves{or_fewer}")
        }
    }
}
