use std::ops::RangeInclusive;

use anyhow::Result;
use jugs_cases::{Exercise, Order};
use jugs_kit::read::range;
use jugs_kit::{Printer, Statement};
use serde_json::value::to_raw_value;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many puzzles, up to 1000000
    #[arg(long, short = 'n', value_name = "N", default_value_t = 10)]
    count: usize,
    /// The jugs in each, from 2 to 6
    #[arg(long, value_name = "N", default_value_t = 3)]
    jug_count: usize,
    /// Give them a tap and a drain; without, the largest jug starts full
    #[arg(long)]
    tap: bool,
    /// Their par: N, or N-M for a range [default: 4-10 up to three jugs, and narrower for more]
    #[arg(long, value_name = "N", value_parser = range)]
    moves: Option<RangeInclusive<u64>>,
    /// The largest jug [default: 20 up to three jugs, and more for more]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<u64>,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print each as a JSON object with its par and its plan, for `solve` and `grade`
    #[arg(long)]
    json: bool,
}

const EXAMPLES: &str = "\
Par is exact, no two puzzles are the same up to order or scale, and every jug is needed.

Examples:
  jugs puzzles --count 5 --jug-count 2 --tap
  jugs puzzles --count 1000 --tap --moves 6-12 --max-size 100 --json > puzzles.jsonl";

impl Args {
    pub fn run(self, out: &mut Printer<'_>) -> Result<()> {
        let usual = Order::new(self.count, self.jug_count);
        let order = Order {
            tap: self.tap,
            moves: self.moves.unwrap_or(usual.moves),
            max_size: self.max_size.unwrap_or(usual.max_size),
            seed: self.seed,
            ..usual
        };
        for (number, Exercise { puzzle, par, .. }) in (1_u64..).zip(jugs_cases::puzzles(&order)?) {
            if self.json {
                let id = to_raw_value(&number)?;
                out.json_line(&jugs_kit::solve(&puzzle)?.json().id(Some(&id)).with_par())?;
            } else {
                let Statement { given, goal, .. } = Statement::of(&puzzle);
                writeln!(out, "{number}. Given {given}: get {goal}. Par {par}.");
                out.spill()?;
            }
        }
        Ok(())
    }
}
