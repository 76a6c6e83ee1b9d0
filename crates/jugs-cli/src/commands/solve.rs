use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgAction, ArgGroup, ValueEnum};
use jugs_core::{Goal, Measure, Puzzle};

use super::search::Search;
use super::show::Show;
use crate::input::whole_number;
use crate::output::{Output, Text};
use crate::plan::Plan;
use crate::words::{count, measuring};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
#[command(group = ArgGroup::new("aim").required(true))]
pub struct Args {
    /// The sizes of two to eight jugs
    #[arg(long, required = true, value_name = "SIZES", value_delimiter = ',', value_parser = number, action = ArgAction::Set)]
    jugs: Vec<u64>,
    /// Each jug's level at the start [default: the largest jug full, or all empty with --tap]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = number, action = ArgAction::Set)]
    start: Option<Vec<u64>>,
    /// Allow filling a jug from the tap and emptying one down the drain
    #[arg(long)]
    tap: bool,
    /// End when any jug holds this amount
    #[arg(long, group = "aim", value_name = "N", value_parser = number)]
    target: Option<u64>,
    /// End when each jug is at its level; _ stands for any
    #[arg(long, group = "aim", value_name = "LEVELS", value_delimiter = ',', value_parser = level, action = ArgAction::Set)]
    goal: Vec<Level>,
    /// If the target cannot be reached, take the largest amount below it that can
    #[arg(long, conflicts_with = "goal")]
    closest: bool,
    /// What to keep least; the other breaks ties
    #[arg(long, alias = "minimise", value_name = "MEASURE", default_value = "pours")]
    minimize: Least,
    /// Print one JSON object, with the whole plan
    #[arg(long)]
    json: bool,
    /// Accepted as in `fill` and `split`, though the plan is always shown
    #[arg(long = "plan", hide = true)]
    _plan: bool,
    /// List every pour, however long the plan
    #[arg(long)]
    all: bool,
    /// Draw the plan
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
}

const EXAMPLES: &str = "\
Examples:
  jugs solve --jugs 3,5 --tap --target 4
  jugs solve --jugs 24,13,11,5 --start 24,0,0,0 --goal 8,8,8,0
  jugs solve --jugs 8,5,3 --goal 4,_,_ --minimize litres";

#[derive(Clone, Copy, ValueEnum)]
enum Least {
    Pours,
    #[value(alias = "liters")]
    Litres,
}

/// One jug's part of a goal.
#[derive(Clone, Copy)]
struct Level(Option<u64>);

fn number(text: &str) -> Result<u64> {
    Ok(whole_number(text.trim())?)
}

fn level(text: &str) -> Result<Level> {
    Ok(Level(if text.trim() == "_" { None } else { Some(number(text)?) }))
}

/// What a plan comes to.
#[derive(Clone, Copy)]
struct Totals {
    pours: u64,
    poured: u128,
    /// The amount measured, where the goal is a target.
    amount: Option<u64>,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let puzzle = self.puzzle()?;
        let solution = self.search.solve(&puzzle)?;
        let totals = solution.as_ref().map(|plan| Totals {
            pours: plan.pours(),
            poured: plan.poured(),
            amount: plan.end().iter().copied().filter(|&level| Some(level) <= self.target).max(),
        });
        let show =
            Show { input: None, json: self.json, plan: true, all: self.all, svg: self.svg.clone() };
        let plan = Plan::of_puzzle(&puzzle, solution);
        show.present(
            Some(&plan),
            || self.sentence(totals),
            |text| self.open_object(totals, text),
            out,
        )
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let goal = match self.target {
            Some(target) if self.closest => Goal::Closest(target),
            Some(target) => Goal::Amount(target),
            None => Goal::Levels(self.goal.iter().map(|level| level.0).collect()),
        };
        let mut puzzle = if self.tap { Puzzle::with_tap } else { Puzzle::new }(&self.jugs, goal)?;
        if let Some(start) = &self.start {
            puzzle = puzzle.start(start)?;
        }
        Ok(puzzle.minimize(match self.minimize {
            Least::Pours => Measure::Pours,
            Least::Litres => Measure::Litres,
        }))
    }

    fn sentence(&self, totals: Option<Totals>) -> String {
        let Some(Totals { pours, poured, amount }) = totals else {
            return "There is no solution: no sequence of moves reaches the goal.".into();
        };
        let effort = format!("{} and {} of pouring", count(pours, "move"), count(poured, "litre"));
        match self.target.zip(amount) {
            Some((target, amount)) => measuring(target, amount, &effort),
            None => format!("Reaching the goal takes {effort}."),
        }
    }

    /// All of the JSON object but its plan and its closing brace.
    fn open_object<'a>(&self, totals: Option<Totals>, text: &'a mut Text) -> &'a mut Text {
        text.put(r#"{"pours":"#).number_or_null(totals.map(|totals| totals.pours));
        text.put(r#","poured":"#).number_or_null(totals.map(|totals| totals.poured));
        if self.closest {
            text.put(r#","amount":"#).number_or_null(totals.and_then(|totals| totals.amount));
        }
        text
    }
}
