//! The options that describe a puzzle, which `solve` and `grade` share.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, ValueHint};
use jugs_kit::read::{goal_levels, levels, total, whole_number};
use jugs_kit::{Answer, Error, Goal, Measure, Puzzle};

use crate::output::Spinner;

// With these names, clap leaves a list to its parser.
type Levels = Vec<u64>;
type GoalLevels = Vec<Option<u64>>;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true, next_help_heading = "The puzzle")]
#[command(group = ArgGroup::new("aim").required(true).args(["target", "goal", "total", "halves", "input"]))]
pub struct PuzzleArgs {
    /// The sizes of one to sixteen jugs, as in 3,5
    #[arg(long, value_name = "SIZES", value_parser = levels, required_unless_present = "input")]
    jugs: Option<Levels>,
    /// Each jug's level at the start [default: the largest jug full, or all empty with --tap]
    #[arg(long, value_name = "LEVELS", value_parser = levels)]
    start: Option<Levels>,
    /// Allow filling a jug from the tap and emptying one down the drain
    #[arg(long)]
    tap: bool,
    /// End when any jug holds this amount
    #[arg(long, value_name = "N", value_parser = whole_number)]
    target: Option<u64>,
    /// If the target cannot be reached, take the largest amount below it that can
    #[arg(long, conflicts_with_all = ["goal", "total", "halves"])]
    closest: bool,
    /// End when each jug is at its level; _ stands for any
    #[arg(long, value_name = "LEVELS", value_parser = goal_levels)]
    goal: Option<GoalLevels>,
    /// End when the jugs hold this much together
    #[arg(long, value_name = "N", value_parser = total)]
    total: Option<u64>,
    /// End when two jugs hold half of the water each
    #[arg(long)]
    halves: bool,
    /// A state that no move may enter; repeat it for more
    #[arg(long, value_name = "LEVELS", value_parser = levels)]
    avoid: Vec<Levels>,
    /// What to keep least; the other breaks ties [default: moves]
    #[arg(long, alias = "minimise", value_name = "MEASURE", value_parser = measure(), ignore_case = true)]
    minimize: Option<Measure>,
    /// Take JSON puzzles from this file instead, one a line; - is standard input
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with_all = ["jugs", "start", "tap", "closest", "avoid", "minimize"])]
    pub input: Option<PathBuf>,
    /// Give up a search after this many states [default: as many as fit in 1 GB]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Puzzle::HIGHEST_MAX_STATES))]
    max_states: Option<u64>,
}

fn measure() -> impl TypedValueParser<Value = Measure> {
    let names =
        [PossibleValue::new("moves").alias("pours"), PossibleValue::new("litres").alias("liters")];
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Measure>())
}

impl PuzzleArgs {
    /// The puzzle on the command line.
    pub fn puzzle(&self) -> Result<Puzzle> {
        let goal = match (self.target, self.total, &self.goal) {
            (Some(target), ..) if self.closest => Goal::Closest(target),
            (Some(target), ..) => Goal::Amount(target),
            (_, Some(total), _) => Goal::Total(total),
            (.., Some(levels)) => Goal::Levels(levels.clone()),
            _ => Goal::Halves,
        };
        let make = if self.tap { Puzzle::with_tap } else { Puzzle::new };
        let mut puzzle = make(self.jugs.as_deref().unwrap_or_default(), goal)?;
        if let Some(start) = &self.start {
            puzzle = puzzle.start(start)?;
        }
        for state in &self.avoid {
            puzzle = puzzle.avoid(state)?;
        }
        Ok(puzzle.minimize(self.minimize.unwrap_or_default()))
    }

    /// Solves a puzzle for a person who is waiting.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Answer> {
        let limited = self.max_states.map(|limit| puzzle.clone().max_states(limit));
        let mut spinner = Spinner::default();
        let watch = |states| spinner.watch(states, "");
        jugs_kit::solve_watched(limited.as_ref().unwrap_or(puzzle), watch).map_err(|error| {
            match error {
                Error::TooManyStates { .. } => anyhow!("{error}; --max-states raises the limit"),
                _ => error.into(),
            }
        })
    }
}
