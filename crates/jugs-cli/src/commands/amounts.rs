use anyhow::{Result, ensure};
use jugs::Fill;

use crate::input::whole_number;
use crate::output::Output;
use crate::plan::text::digits;

const MOST_AMOUNTS: u64 = 1_000_001; // 0 to a million

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Two empty jugs and a full one
    #[arg(required = true, num_args = 3, value_names = ["A", "B", "C"], value_parser = whole_number, action = clap::ArgAction::Set)]
    jugs: Vec<u64>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Each amount comes with the fewest litres poured to measure it, and the pours that those take.
Jugs whose list could pass 1000001 lines are refused.

Example:
  jugs amounts 3 5 8";

struct Line {
    fill: Fill,
    pours: u64,
}

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let jugs: [u64; 3] = self.jugs[..].try_into()?;
        let amounts = jugs::amounts(jugs)?;
        let most = amounts.most_amounts();
        ensure!(
            most <= MOST_AMOUNTS,
            "these jugs could measure up to {most} amounts, above the limit of {MOST_AMOUNTS}"
        );
        let lines: Vec<_> =
            amounts.map(|plan| Line { fill: plan.answer(), pours: plan.pours() }).collect();

        let width = |title: &str, column: fn(&Line) -> u128| {
            title.len().max(digits(lines.iter().map(column).max().unwrap_or(0)))
        };
        let amount = width("amount", |line| line.fill.amount.into());
        let litres = width("litres", |line| line.fill.poured) + 2;
        let pours = width("pours", |line| line.pours.into()) + 2;
        if !self.json {
            writeln!(out.text, "{:>amount$}{:>litres$}{:>pours$}", "amount", "litres", "pours");
        }
        for line in lines.iter().rev() {
            let text = &mut out.text;
            if self.json {
                text.put(r#"{"jugs":["#).numbers(&jugs, ",");
                text.put(r#"],"amount":"#).number(line.fill.amount);
                text.put(r#","poured":"#).number(line.fill.poured);
                text.put(r#","pours":"#).number(line.pours).put("}\n");
            } else {
                text.right(line.fill.amount, amount).right(line.fill.poured, litres);
                text.right(line.pours, pours).put("\n");
            }
            out.spill()?;
        }
        Ok(())
    }
}
