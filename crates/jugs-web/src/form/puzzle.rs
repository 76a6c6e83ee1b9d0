use itertools::Itertools;
use jugs_kit::read::{NumberError, goal_levels, in_whole_numbers, levels, total, whole_number};
use jugs_kit::{Goal, Measure, Puzzle, Unit};

use super::{Errors, Form, list, number};
use crate::problem::{Problem, Start};

/// A puzzle as it is typed.
#[derive(Clone, PartialEq)]
pub struct PuzzleForm {
    pub jugs: String,
    pub tap: bool,
    /// Until the user sets it, it goes with the tap.
    pub drain: Option<bool>,
    pub start_rule: Start,
    pub start: String,
    pub goal_kind: GoalKind,
    pub goal: String,
    pub least: Least,
    pub unit: Unit,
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

/// What to keep least.
#[derive(Clone, Copy, PartialEq)]
pub enum Least {
    Chosen(Measure),
    /// It came with the preset. Like Fill's start, it gives way to a tap.
    AsInFill,
}

impl Least {
    fn measure(self, tap: bool) -> Measure {
        match self {
            Self::Chosen(measure) => measure,
            Self::AsInFill if tap => Measure::Pours,
            Self::AsInFill => Measure::Litres,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum GoalKind {
    Amount,
    Closest,
    Levels,
    Total,
    Halves,
}

impl GoalKind {
    /// Each kind, with its words in the menu.
    pub const CHOICES: [(Self, &str); 5] = [
        (Self::Amount, "An amount in any jug"),
        (Self::Closest, "An amount, or closest below"),
        (Self::Levels, "A level for each jug"),
        (Self::Total, "A total in all the jugs"),
        (Self::Halves, "Two equal halves"),
    ];
}

impl Form for PuzzleForm {
    type Field = Field;
    type Meaning = Problem;

    fn of(Problem { puzzle, start, .. }: &Problem) -> Self {
        let wanted = |level: &Option<u64>| level.map_or("_".into(), |it| it.to_string());
        let (goal_kind, goal) = match puzzle.goal() {
            Goal::Amount(target) => (GoalKind::Amount, target.to_string()),
            Goal::Closest(target) => (GoalKind::Closest, target.to_string()),
            Goal::Levels(levels) => (GoalKind::Levels, levels.iter().map(wanted).join(", ")),
            Goal::Total(total) => (GoalKind::Total, total.to_string()),
            Goal::Halves => (GoalKind::Halves, String::new()),
        };
        let is_as_in_fill =
            *start == Start::Fill && puzzle.measure() == Least::AsInFill.measure(puzzle.has_tap());
        Self {
            jugs: listed(puzzle.sizes()),
            tap: puzzle.has_tap(),
            drain: Some(puzzle.has_drain()).filter(|&drain| drain != puzzle.has_tap()),
            start_rule: *start,
            start: listed(puzzle.levels()),
            goal_kind,
            goal,
            least: if is_as_in_fill { Least::AsInFill } else { Least::Chosen(puzzle.measure()) },
            unit: puzzle.unit(),
            avoid: puzzle.avoided().iter().map(|state| listed(state)).join("\n"),
        }
    }

    fn read(&self) -> Result<Problem, Errors<Field>> {
        let mut errors = Errors::new();
        let bare = errors.note(Field::Jugs, self.bare());
        let goal = errors.note(Field::Goal, self.goal());
        let start = errors.note(Field::Start, self.start(bare.as_ref().map_or(&[], Puzzle::sizes)));
        let avoid = errors.note(Field::Avoid, self.avoid());
        let Some(mut puzzle) = bare else { return Err(errors) };

        // Each part that could be read is tried on the jugs, whatever became of the others.
        if let Some(goal) = goal {
            puzzle = errors.note(Field::Goal, puzzle.clone().with_goal(goal)).unwrap_or(puzzle);
        }
        if let Some(start) = start {
            puzzle = errors.note(Field::Start, puzzle.clone().start(&start)).unwrap_or(puzzle);
        }
        if let Some(avoid) = avoid {
            let avoiding = avoid.iter().try_fold(puzzle.clone(), |it, state| it.avoid(state));
            puzzle = errors.note(Field::Avoid, avoiding).unwrap_or(puzzle);
        }
        let problem = Problem { puzzle: puzzle.into(), start: self.start_rule, level: None };
        if errors.0.is_empty() { Ok(problem) } else { Err(errors) }
    }
}

impl PuzzleForm {
    pub fn has_drain(&self) -> bool {
        self.drain.unwrap_or(self.tap)
    }

    pub fn measure(&self) -> Measure {
        self.least.measure(self.tap)
    }

    /// Levels that are to be typed begin as those that the last rule gave.
    pub fn choose_start(&mut self, rule: Start) {
        let levels = self.bare().and_then(|bare| self.start(bare.sizes()));
        self.start = listed(&levels.unwrap_or_default());
        self.start_rule = rule;
    }

    /// What ticking "A tap" makes of a problem.
    pub fn with_a_tap(problem: &Problem) -> Option<Problem> {
        Self { tap: true, ..Self::of(problem) }.read().ok()
    }

    /// The jugs, with a goal that suits any.
    fn bare(&self) -> Result<Puzzle, String> {
        let sizes =
            list(&self.jugs, levels).map_err(|why| self.in_whole_numbers().unwrap_or(why))?;
        let puzzle =
            Puzzle::usual(&sizes, self.tap, Goal::Halves).map_err(|error| error.to_string())?;
        Ok(puzzle.drain(self.has_drain()).minimize(self.measure()).in_unit(self.unit))
    }

    /// What to do about sizes such as 1.5 and 2.5.
    fn in_whole_numbers(&self) -> Option<String> {
        let goal = if self.goal_kind == GoalKind::Halves { "0" } else { &self.goal };
        let is_fraction = matches!(levels(&self.jugs), Err(NumberError::Fraction(_)));
        let scaled = in_whole_numbers(&[&self.jugs, goal]).filter(|_| is_fraction)?;
        let jugs = scaled.lists[0].replace(',', ", ");
        Some(format!("sizes must be whole, so multiply every number by {}: {jugs}", scaled.factor))
    }

    fn goal(&self) -> Result<Goal, String> {
        match self.goal_kind {
            GoalKind::Amount => number(&self.goal, whole_number).map(Goal::Amount),
            GoalKind::Closest => number(&self.goal, whole_number).map(Goal::Closest),
            GoalKind::Levels => list(&self.goal, goal_levels).map(Goal::Levels),
            GoalKind::Total => number(&self.goal, total).map(Goal::Total),
            GoalKind::Halves => Ok(Goal::Halves),
        }
    }

    fn start(&self, sizes: &[u64]) -> Result<Vec<u64>, String> {
        match self.start_rule {
            Start::Levels => list(&self.start, levels),
            rule => Ok(rule.levels(sizes, self.tap).unwrap_or_default()),
        }
    }

    fn avoid(&self) -> Result<Vec<Vec<u64>>, String> {
        let lines = self.avoid.lines().filter(|line| !line.trim().is_empty());
        lines.map(|line| list(line, levels)).collect()
    }
}

fn listed(levels: &[u64]) -> String {
    levels.iter().join(", ")
}
