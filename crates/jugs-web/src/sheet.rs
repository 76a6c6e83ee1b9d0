//! A worksheet to print.

use jugs_kit::Order;
use serde::{Deserialize, Serialize};

/// More would take the page too long to lay out, and a class too long to solve.
pub const MOST_EXERCISES: u64 = 60;
pub const MOST_MOVES: u64 = 40;

/// A worksheet as its link holds it: an [`Order`], by the options of `jugs puzzles`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    count: usize,
    jug_count: usize,
    tap: bool,
    moves: [u64; 2],
    max_size: u64,
    seed: u64,
    /// It stands within the JSON, so that no link shows the key by being cut short.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_key: bool,
}

impl From<Order> for Sheet {
    fn from(Order { count, jug_count, tap, moves, max_size, seed, .. }: Order) -> Self {
        Self {
            count,
            jug_count,
            tap,
            moves: moves.into_inner().into(),
            max_size,
            seed,
            no_key: false,
        }
    }
}

impl Sheet {
    /// Says whether the answers follow the exercises. By default they do.
    pub fn with_key(self, has_key: bool) -> Self {
        Self { no_key: !has_key, ..self }
    }

    pub(crate) fn has_key(self) -> bool {
        !self.no_key
    }

    pub(crate) fn order(self) -> Order {
        let Self { count, jug_count, tap, moves: [least, most], max_size, seed, .. } = self;
        Order { tap, moves: least..=most, max_size, seed, ..Order::new(count, jug_count) }
    }

    pub(crate) fn is_valid(&self) -> bool {
        let fits =
            (1..=MOST_EXERCISES).contains(&(self.count as u64)) && self.moves[1] <= MOST_MOVES;
        fits && self.order().check().is_ok()
    }
}
