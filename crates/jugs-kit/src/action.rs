use std::fmt;

use serde::{Deserialize, Serialize};

use crate::json::place;
use crate::{Move, Names, Place};

/// A move as a player asks for it. The levels decide how much flows.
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
    #[serde(with = "place")]
    pub from: Place,
    /// The destination.
    #[serde(with = "place")]
    pub to: Place,
}

impl From<Move> for Action {
    fn from(Move { from, to, .. }: Move) -> Self {
        Self { from, to }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Names::LETTERS.arrow(*self).fmt(f)
    }
}
