use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grade::one_move;
use crate::{Move, Place, Puzzle, Unreadable};

/// A move that a player asks for. It becomes a [`Move`] once the levels decide how much flows.
///
/// It displays and parses with the jugs named A, B, C and so on.
///
/// ```
/// use jugs_kit::{Action, Place};
///
/// let action: Action = "pour B into A".parse()?;
/// assert_eq!(action, Action { from: Place::Jug(1), to: Place::Jug(0) });
/// assert_eq!(action.to_string(), "B → A");
/// # Ok::<(), jugs_kit::Unreadable>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Action {
    /// The source.
    pub from: Place,
    /// The destination.
    pub to: Place,
}

impl Action {
    /// Like `parse`, but the jugs may also go by their sizes, or by [the puzzle's names](crate::Names).
    pub fn read(text: &str, puzzle: &Puzzle) -> Result<Self, Unreadable> {
        one_move(text, Some(puzzle))
    }
}

impl FromStr for Action {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        one_move(text, None)
    }
}

impl From<Move> for Action {
    fn from(Move { from, to, .. }: Move) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {}", self.from, self.to)
    }
}
