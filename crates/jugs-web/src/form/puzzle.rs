use jugs_kit::read::{goal_levels, levels, total, whole_number};
use jugs_kit::{Error, Goal, Measure, Puzzle};

use super::{Form, Mistake, blame, read};

/// A puzzle as it is typed.
#[derive(Clone, PartialEq)]
pub struct PuzzleForm {
    pub jugs: String,
    pub tap: bool,
    /// Blank for the usual start.
    pub start: String,
    pub aim: Aim,
    pub goal: String,
    pub measure: Measure,
    /// One state a line.
    pub avoid: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Jugs,
    Start,
    Goal,
    Avoid,
}

/// The kind of goal.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    Amount,
    Closest,
    Levels,
    Total,
    Halves,
}

impl Form for PuzzleForm {
    type Field = Field;
    type Meaning = Puzzle;

    fn of(puzzle: &Puzzle) -> Self {
        let list = |levels: &[u64]| listed(levels.iter().copied().map(Some));
        let (aim, goal) = match puzzle.goal() {
            Goal::Amount(target) => (Aim::Amount, target.to_string()),
            Goal::Closest(target) => (Aim::Closest, target.to_string()),
            Goal::Levels(levels) => (Aim::Levels, listed(levels.iter().copied())),
            Goal::Total(total) => (Aim::Total, total.to_string()),
            _ => (Aim::Halves, String::new()),
        };
        let avoid: Vec<_> = puzzle.avoided().iter().map(|state| list(state)).collect();
        let mut form = Self {
            jugs: list(puzzle.sizes()),
            tap: puzzle.has_tap(),
            start: String::new(),
            aim,
            goal,
            measure: puzzle.measure(),
            avoid: avoid.join("\n"),
        };
        if form.read().as_ref() != Ok(puzzle) {
            form.start = list(puzzle.levels());
        }
        form
    }

    fn read(&self) -> Result<Puzzle, Mistake<Field>> {
        let sizes = read(Field::Jugs, &self.jugs, levels)?;
        let goal = match self.aim {
            Aim::Amount => Goal::Amount(read(Field::Goal, &self.goal, whole_number)?),
            Aim::Closest => Goal::Closest(read(Field::Goal, &self.goal, whole_number)?),
            Aim::Levels => Goal::Levels(read(Field::Goal, &self.goal, goal_levels)?),
            Aim::Total => Goal::Total(read(Field::Goal, &self.goal, total)?),
            Aim::Halves => Goal::Halves,
        };
        let make = if self.tap { Puzzle::with_tap } else { Puzzle::new };
        let mut puzzle = make(&sizes, goal).map_err(|error| match error {
            Error::LevelCount { .. } => blame(Field::Goal)(error),
            _ => blame(Field::Jugs)(error),
        })?;
        if !self.start.trim().is_empty() {
            let start = read(Field::Start, &self.start, levels)?;
            puzzle = puzzle.start(&start).map_err(blame(Field::Start))?;
        }
        for line in self.avoid.lines().filter(|line| !line.trim().is_empty()) {
            puzzle =
                puzzle.avoid(&read(Field::Avoid, line, levels)?).map_err(blame(Field::Avoid))?;
        }
        Ok(puzzle.minimize(self.measure))
    }
}

fn listed(levels: impl Iterator<Item = Option<u64>>) -> String {
    levels.map(|level| level.map_or("_".into(), |it| it.to_string())).collect::<Vec<_>>().join(", ")
}
