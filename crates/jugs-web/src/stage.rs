//! What there is to play.

use std::rc::Rc;

use jugs_kit::{Goal, Puzzle};

/// Something to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A generated level, counted from 1.
    Level(u32),
    /// A classic, or anyone's own puzzle.
    Puzzle(Rc<Puzzle>),
}

pub struct Classic {
    pub name: &'static str,
    pub puzzle: Puzzle,
}

/// In order of difficulty, but for the best known, which is first.
pub fn classics() -> [Classic; 6] {
    let classic = |name, jugs: &[u64], tap, goal| {
        let make = if tap { Puzzle::with_tap } else { Puzzle::new };
        Classic { name, puzzle: make(jugs, goal).expect("a classic is valid") }
    };
    let thirds = Goal::Levels(vec![Some(8), Some(8), Some(8), None]);
    [
        classic("Die Hard", &[3, 5], true, Goal::Amount(4)),
        classic("Luchins’s jars", &[21, 127, 3], true, Goal::Amount(100)),
        classic("Tartaglia’s wine", &[8, 5, 3], false, Goal::Halves),
        classic("Pólya’s pails", &[4, 9], true, Goal::Amount(6)),
        classic("The oil seller", &[10, 7, 3], false, Goal::Halves),
        classic("Three thieves", &[24, 13, 11, 5], false, thirds),
    ]
}

impl Default for Stage {
    fn default() -> Self {
        let [first, ..] = classics();
        first.into()
    }
}

impl From<Classic> for Stage {
    fn from(classic: Classic) -> Self {
        Self::Puzzle(classic.puzzle.into())
    }
}

impl Stage {
    /// The puzzle.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Level(number) => jugs_kit::level(*number).puzzle,
            Self::Puzzle(puzzle) => Puzzle::clone(puzzle),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Level(number) => format!("Level {number}"),
            Self::Puzzle(puzzle) => {
                let classic = classics().into_iter().find(|it| it.puzzle == **puzzle);
                classic.map_or("Your puzzle", |classic| classic.name).into()
            }
        }
    }
}
