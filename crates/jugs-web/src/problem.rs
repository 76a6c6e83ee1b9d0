//! A puzzle to solve, with the rule behind its start.

use std::rc::Rc;

use jugs_kit::{Goal, Measure, Puzzle};
use strum::IntoEnumIterator;

use crate::Playable;

/// A puzzle as Solve's form holds it. Several rules may give the same start, but differ once the
/// sizes are edited, so the puzzle alone is not enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) puzzle: Rc<Puzzle>,
    pub(crate) start: Start,
    /// The level that it came from, which the puzzle does not tell either.
    pub(crate) level: Option<u32>,
}

/// A rule for the start. It displays and parses as a link spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Start {
    /// All empty with a tap, and else the largest full.
    Usual,
    #[strum(to_string = "first")]
    FirstFull,
    #[strum(to_string = "last")]
    LastFull,
    Levels,
    /// Fill's and Split's come with the preset. The user did not set them, so they give way to a tap.
    Fill,
    Split,
}

impl Start {
    /// What it comes to among the rules that the menu offers.
    pub fn in_menu(self, tap: bool) -> Self {
        match self {
            Self::Fill | Self::Split if tap => Self::Usual,
            Self::Fill => Self::LastFull,
            Self::Split => Self::FirstFull,
            Self::Usual | Self::FirstFull | Self::LastFull | Self::Levels => self,
        }
    }

    /// The levels that it gives some jugs, or `None` where they are to be typed.
    pub fn levels(self, sizes: &[u64], tap: bool) -> Option<Vec<u64>> {
        let only =
            |full| (1..).zip(sizes).map(move |(jug, &size)| if jug == full { size } else { 0 });
        match self.in_menu(tap) {
            Self::FirstFull => Some(only(1).collect()),
            Self::LastFull => Some(only(sizes.len()).collect()),
            Self::Levels => None,
            Self::Usual | Self::Fill | Self::Split => {
                Some(Puzzle::usual(sizes, tap, Goal::Halves).ok()?.levels().to_vec())
            }
        }
    }
}

impl Problem {
    /// It takes the `wanted` rule if that gives the puzzle's start, and else the likeliest that does.
    pub(crate) fn new(puzzle: Rc<Puzzle>, wanted: Option<Start>) -> Self {
        let preset = match (puzzle.goal(), puzzle.measure()) {
            (Goal::Closest(_), Measure::Litres) => Some(Start::Fill),
            (Goal::Halves, _) => Some(Start::Split),
            _ => None,
        };
        let fits = |rule: &Start| {
            rule.levels(puzzle.sizes(), puzzle.has_tap()).is_none_or(|it| it == puzzle.levels())
        };
        let mut rules = wanted.into_iter().chain(preset).chain(Start::iter());
        Self { start: rules.find(fits).expect("typed levels fit any start"), puzzle, level: None }
    }

    /// The problem of a game, whose `puzzle` is already made.
    pub(crate) fn of_game(playable: &Playable, puzzle: Rc<Puzzle>) -> Self {
        let level = match playable {
            Playable::Level(number) => Some(*number),
            Playable::Puzzle(_) => None,
        };
        Self { level, ..Self::new(puzzle, None) }
    }

    pub(crate) fn playable(&self) -> Playable {
        self.level.map_or_else(|| Playable::Puzzle(self.puzzle.clone()), Playable::Level)
    }
}

impl From<Puzzle> for Problem {
    fn from(puzzle: Puzzle) -> Self {
        Self::new(puzzle.into(), None)
    }
}
