use std::fmt::{self, Display};

use crate::{Action, Goal, Place, Puzzle};

/// What text and pictures call a puzzle's jugs: A, B, C and so on, but S, N and M in Split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Names(&'static str);

impl Names {
    /// A, B, C and so on.
    pub const LETTERS: Self = Self("");

    /// The names for this puzzle.
    pub fn of(puzzle: &Puzzle) -> Self {
        match (puzzle.goal(), puzzle.levels()) {
            (Goal::Halves, [1..=u64::MAX, 0, 0]) => Self("SNM"),
            _ => Self::LETTERS,
        }
    }

    /// A jug's letter, `tap` or `drain`.
    #[inline]
    pub fn place(self, place: Place) -> &'static str {
        match place {
            Place::Jug(jug) if jug < self.0.len() => &self.0[jug..=jug],
            _ => place.name(),
        }
    }

    /// A jug's letter.
    #[inline]
    pub fn jug(self, jug: usize) -> &'static str {
        self.place(Place::Jug(jug))
    }

    /// A move as `B → A`.
    pub fn arrow(self, action: impl Into<Action>) -> impl Display {
        let Action { from, to } = action.into();
        fmt::from_fn(move |f| write!(f, "{} → {}", self.place(from), self.place(to)))
    }

    /// A move as `fill A`, `empty A` or `pour B into A`.
    pub fn words(self, action: impl Into<Action>) -> String {
        match action.into() {
            Action { from: Place::Tap, to } => format!("fill {}", self.place(to)),
            Action { from, to: Place::Drain } => format!("empty {}", self.place(from)),
            Action { from, to } => format!("pour {} into {}", self.place(from), self.place(to)),
        }
    }

    /// The jug that a letter of either case names, whether or not the puzzle has so many.
    pub fn find(self, letter: char) -> Option<usize> {
        let letter = Some(letter.to_ascii_uppercase()).filter(char::is_ascii_uppercase)?;
        self.0.find(letter).or(Some(letter as usize - 'A' as usize))
    }
}
