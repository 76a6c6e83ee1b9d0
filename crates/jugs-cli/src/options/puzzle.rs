//! The options that describe a whole puzzle, or name a file of them, which `solve` and `grade` share.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, ValueHint};
use jugs_kit::read::{goal_levels, total, whole_number};
use jugs_kit::{Goal, Puzzle};

use super::rules::{OF_ONE_PUZZLE, RulesArgs};

// With this name, clap leaves a list to its parser.
type List = Vec<Option<u64>>;

/// The options of which each states a goal.
pub const GOALS: [&str; 4] = ["target", "goal", "total", "halves"];

#[derive(clap::Args)]
#[command(group = ArgGroup::new("aim").required(true).args(GOALS).arg("input"))]
pub struct PuzzleArgs {
    /// Take JSON puzzles from this file, one a line; - is standard input
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "closest", conflicts_with_all = OF_ONE_PUZZLE)]
    pub input: Option<PathBuf>,
    #[command(flatten)]
    pub rules: RulesArgs,
    /// End when any jug holds this amount
    #[arg(long, help_heading = GOAL, value_name = "N", value_parser = whole_number)]
    target: Option<u64>,
    /// If the target cannot be reached, take the largest amount below it that can
    #[arg(long, help_heading = GOAL, conflicts_with_all = GOALS.into_iter().filter(|&goal| goal != "target"))]
    closest: bool,
    /// End when each jug is at its level; _ stands for any
    #[arg(long, help_heading = GOAL, value_name = "LEVELS", value_parser = goal_levels)]
    goal: Option<List>,
    /// End when the jugs hold this much together
    #[arg(long, help_heading = GOAL, value_name = "N", value_parser = total)]
    total: Option<u64>,
    /// End when two jugs each hold half of the water that there was at the start
    #[arg(long, help_heading = GOAL)]
    halves: bool,
}

const GOAL: &str = "The goal";

impl PuzzleArgs {
    /// The puzzle on the command line.
    pub fn puzzle(&self) -> Result<Puzzle> {
        self.rules.puzzle(match (self.target, self.total, &self.goal) {
            (Some(target), ..) if self.closest => Goal::Closest(target),
            (Some(target), ..) => Goal::Amount(target),
            (_, Some(total), _) => Goal::Total(total),
            (.., Some(levels)) => Goal::Levels(levels.clone()),
            _ => Goal::Halves,
        })
    }
}
