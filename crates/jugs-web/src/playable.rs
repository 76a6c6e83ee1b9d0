//! What there is to play.

use std::rc::Rc;

use jugs_kit::{Goal, Puzzle, Unit};

/// Something to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    /// A generated level, counted from 1.
    Level(u32),
    /// A classic, or anyone's own puzzle.
    Puzzle(Rc<Puzzle>),
}

/// A well-known puzzle.
pub struct Classic {
    pub name: &'static str,
    pub puzzle: Rc<Puzzle>,
}

pub fn die_hard() -> Rc<Puzzle> {
    let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(4)).expect("a classic is valid");
    puzzle.in_unit(Unit::Gallons).into()
}

/// In order of difficulty, but for the best known, which is first.
pub fn classics() -> [Classic; 6] {
    let classic = |name, jugs: &[u64], tap, goal| Classic {
        name,
        puzzle: Puzzle::usual(jugs, tap, goal).expect("a classic is valid").into(),
    };
    let thirds = Goal::Levels(vec![Some(8), Some(8), Some(8), None]);
    [
        Classic { name: "Die Hard", puzzle: die_hard() },
        classic("Luchins’s jars", &[21, 127, 3], true, Goal::Amount(100)),
        classic("Tartaglia’s wine", &[8, 5, 3], false, Goal::Halves),
        classic("Pólya’s pails", &[4, 9], true, Goal::Amount(6)),
        classic("The oil seller", &[10, 7, 3], false, Goal::Halves),
        classic("Three thieves", &[24, 13, 11, 5], false, thirds),
    ]
}

/// The puzzle as it is written without a `unit`.
pub fn unitless(puzzle: &Puzzle) -> Puzzle {
    puzzle.clone().in_unit(Unit::default())
}

impl Playable {
    /// A link that names no unit leads to the classic in its own.
    fn classic(&self) -> Option<Classic> {
        let Self::Puzzle(puzzle) = self else { return None };
        classics().into_iter().find(|it| it.puzzle == *puzzle || unitless(&it.puzzle) == **puzzle)
    }

    pub(crate) fn puzzle(&self) -> Rc<Puzzle> {
        match self {
            Self::Level(number) => jugs_kit::level(*number).puzzle.into(),
            Self::Puzzle(puzzle) => self.classic().map_or(puzzle.clone(), |it| it.puzzle),
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Level(number) => format!("Level {number}"),
            Self::Puzzle(_) => self.classic().map_or("Your puzzle", |it| it.name).into(),
        }
    }
}
