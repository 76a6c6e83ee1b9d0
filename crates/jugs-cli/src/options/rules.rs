//! The options that describe a puzzle but for its goal, which `solve`, `grade` and `amounts` share.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jugs_kit::read::levels;
use jugs_kit::{Error, Goal, Measure, Puzzle, Unit};

use crate::output::Spinner;

// With this name, clap leaves a list to its parser.
type List = Vec<u64>;

/// The options that stand for one puzzle, and so cannot go with a file of them or with bare numbers.
pub const OF_ONE_PUZZLE: [&str; 8] =
    ["jugs", "start", "tap", "drain", "no_drain", "avoid", "minimize", "unit"];

#[derive(clap::Args, Clone)]
#[command(allow_negative_numbers = true, next_help_heading = "The jugs and the rules")]
pub struct RulesArgs {
    /// The sizes of one to sixteen jugs, as in 3,5
    #[arg(long, value_name = "SIZES", value_parser = levels, required_unless_present = "input")]
    jugs: Option<List>,
    /// Each jug's level at the start [default: the largest jug full, or all empty with --tap]
    #[arg(long, value_name = "LEVELS", value_parser = levels)]
    start: Option<List>,
    /// Allow filling a jug from a tap, and emptying one down a drain
    #[arg(long)]
    tap: bool,
    /// Allow emptying a jug, even without a tap
    #[arg(long)]
    drain: bool,
    /// Forbid emptying a jug, even with a tap
    #[arg(long, conflicts_with = "drain")]
    no_drain: bool,
    /// A state that no move may enter; repeat it for more
    #[arg(long, value_name = "LEVELS", value_parser = levels)]
    avoid: Vec<List>,
    /// What to keep least; the other breaks ties [default: moves]
    #[arg(long, alias = "minimise", value_name = "MEASURE", value_parser = measure(), ignore_case = true)]
    minimize: Option<Measure>,
    /// What the numbers count; nothing is converted [default: litres]
    #[arg(long, value_parser = unit(), ignore_case = true)]
    unit: Option<Unit>,
    /// Give up a search after this many states [default: as many as fit in 1 GB]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Puzzle::HIGHEST_MAX_STATES))]
    max_states: Option<u64>,
}

fn measure() -> impl TypedValueParser<Value = Measure> {
    let moves = PossibleValue::new("moves").alias("pours");
    let litres = PossibleValue::new("litres").alias("liters");
    PossibleValuesParser::new([moves, litres]).try_map(|name| name.parse::<Measure>())
}

pub fn unit() -> impl TypedValueParser<Value = Unit> {
    let value = |unit: Unit| {
        let american = (unit == Unit::Litres).then_some("liters");
        PossibleValue::new(unit.plural()).alias(unit.singular()).aliases(american)
    };
    PossibleValuesParser::new(Unit::ALL.map(value)).try_map(|name| name.parse::<Unit>())
}

impl RulesArgs {
    /// The puzzle on the command line.
    pub fn puzzle(&self, goal: Goal) -> Result<Puzzle> {
        let mut puzzle = Puzzle::usual(self.jugs.as_deref().unwrap_or_default(), self.tap, goal)?;
        if let Some(start) = &self.start {
            puzzle = puzzle.start(start)?;
        }
        for state in &self.avoid {
            puzzle = puzzle.avoid(state)?;
        }
        let puzzle = puzzle.drain(self.drain || self.tap && !self.no_drain);
        let puzzle = puzzle.minimize(self.minimize.unwrap_or_default());
        Ok(puzzle.in_unit(self.unit.unwrap_or_default()))
    }

    /// The same options, and `--tap`.
    pub fn and_tap(&self) -> Self {
        Self { tap: true, ..self.clone() }
    }

    /// Runs a search within the limit on its states, for a person who is waiting.
    pub fn search<T>(
        &self,
        puzzle: &Puzzle,
        search: impl FnOnce(&Puzzle, BoxedWatcher) -> Result<T, Error>,
    ) -> Result<T> {
        let limited = match self.max_states {
            Some(limit) => puzzle.clone().max_states(limit),
            None => puzzle.clone(),
        };
        let mut spinner = Spinner::default();
        let found = search(&limited, Box::new(move |states| spinner.watch(states, "")));
        found.map_err(|error| match error {
            Error::TooManyStates { .. } => anyhow!("{error}; --max-states raises the limit"),
            _ => error.into(),
        })
    }
}

type BoxedWatcher = Box<dyn FnMut(u64) -> ControlFlow<()>>;
