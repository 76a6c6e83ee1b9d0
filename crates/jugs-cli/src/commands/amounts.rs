use std::io::Write;

use anyhow::Result;
use clap::ArgAction;
use jugs_kit::read::whole_number;
use jugs_kit::{Goal, Puzzle};

use crate::options::{OF_ONE_PUZZLE, RulesArgs, tell_about_order};
use crate::output::json_line;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// In place of --jugs: two empty jugs and a full one, by the fewest litres, as in `fill`
    #[arg(id = "input", num_args = 3, value_names = ["A", "B", "C"], value_parser = whole_number, action = ArgAction::Set, conflicts_with_all = OF_ONE_PUZZLE)]
    numbers: Option<Vec<u64>>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

const EXAMPLES: &str = "\
Each amount comes with the litres and the moves of its best plan.

Examples:
  jugs amounts --jugs 4,9 --tap
  jugs amounts 3 5 8";

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(&[a, b, c]) = self.numbers.as_deref()
            && !self.json
        {
            tell_about_order([a, b, c], |jugs| format!("amounts {jugs}"));
        }
        // The goal plays no part.
        let puzzle = match self.numbers {
            Some(jugs) => Puzzle::fill(jugs[..].try_into()?, 0)?,
            None => self.rules.puzzle(Goal::Amount(0))?,
        };
        let amounts = self.rules.search(&puzzle, jugs_kit::amounts)?;
        if self.json {
            Ok(amounts.json().try_for_each(|object| json_line(&object, out))?)
        } else {
            Ok(write!(out, "{amounts}")?)
        }
    }
}
