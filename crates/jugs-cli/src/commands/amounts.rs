use std::io::Write;

use anyhow::Result;
use clap::ArgAction;
use jugs_kit::AmountList;
use jugs_kit::read::whole_number;

use crate::output::json_line;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Two empty jugs and a full one
    #[arg(required = true, num_args = 3, value_names = ["A", "B", "C"], value_parser = whole_number, action = ArgAction::Set)]
    jugs: Vec<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Each amount comes with the fewest litres poured to measure it, and the moves that those take.
Jugs whose list could pass 1000001 lines are refused.

Example:
  jugs amounts 3 5 8";

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let list = AmountList::new(self.jugs[..].try_into()?)?;
        Ok(if self.json {
            list.json().try_for_each(|it| json_line(&it, out))
        } else {
            write!(out, "{list}")
        }?)
    }
}
