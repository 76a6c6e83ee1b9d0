use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jugs_kit::read::range;
use jugs_kit::{Exercise, Json, Order, OrderProgress, Part, Statement, Unit, puzzles_watched};
use serde::Serialize;

use crate::output::{Spinner, json_line};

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
    /// Their par, the fewest moves that solve them: N, or N-M for a range [default: 4-10 up to three jugs, and narrower for more]
    #[arg(long, value_name = "N", value_parser = range)]
    moves: Option<RangeInclusive<u64>>,
    /// The largest jug [default: 20 up to three jugs, and more for more]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<u64>,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Keep to one half of all the sets of jugs; the halves share none, whatever the seeds
    #[arg(long, value_name = "PART", value_parser = PossibleValuesParser::new(["train", "test"]).try_map(|it| it.parse::<Part>()))]
    split: Option<Part>,
    /// Make so many of them impossible, though the target fits a jug
    #[arg(long, value_name = "N", default_value_t = 0)]
    impossible: usize,
    /// Put each puzzle's jugs in an order that the seed decides, so that the plans vary more
    #[arg(long)]
    shuffle: bool,
    /// What the numbers count
    #[arg(long, value_parser = crate::options::unit(), ignore_case = true, default_value_t)]
    unit: Unit,
    /// Print each as a JSON object with its par and its plan, for `solve` and `grade`
    #[arg(long)]
    json: bool,
    /// Print that JSON with a prompt for a language model too, and the best answer to it
    #[arg(long)]
    prompt: bool,
    /// Leave the plan out of the JSON, so that the lines fit a table
    #[arg(long)]
    no_plan: bool,
}

#[derive(Serialize)]
struct PuzzleLine<'a> {
    id: u64,
    #[serde(flatten)]
    solved: Json<'a>,
    par: Option<u64>,
    #[serde(flatten)]
    task: Option<Task>,
}

#[derive(Serialize)]
struct Task {
    prompt: String,
    answer: String,
}

const EXAMPLES: &str = "\
Par is exact, no two puzzles are the same up to order or scale, and every jug is needed.

Examples:
  jugs puzzles --count 5 --jug-count 2 --tap
  jugs puzzles --count 1000 --tap --moves 6-12 --max-size 100 --split test --shuffle --prompt > puzzles.jsonl";

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let usual = Order::new(self.count, self.jug_count);
        let order = Order {
            tap: self.tap,
            moves: self.moves.unwrap_or(usual.moves),
            max_size: self.max_size.unwrap_or(usual.max_size),
            seed: self.seed,
            split: self.split,
            impossible: self.impossible,
            shuffle: self.shuffle,
            ..usual
        };
        let mut spinner = Spinner::default();
        let exercises =
            puzzles_watched(&order, move |OrderProgress { states, chosen, .. }| {
                spinner.watch(states, format_args!(", {chosen} of {} puzzles", self.count))
            })?;
        for (id, Exercise { puzzle, par, .. }) in (1..).zip(exercises) {
            let puzzle = puzzle.in_unit(self.unit);
            if self.json || self.prompt {
                let answer = jugs_kit::solve(&puzzle)?;
                let solved =
                    if self.no_plan { answer.json().without_plan() } else { answer.json() };
                let task =
                    || Task { prompt: jugs_kit::prompt(&puzzle), answer: answer.best_reply() };
                json_line(&PuzzleLine { id, solved, par, task: self.prompt.then(task) }, out)?;
            } else {
                let Statement { given, goal, .. } = Statement::of(&puzzle);
                let par = par.map_or_else(|| "No solution".into(), |par| format!("Par {par}"));
                writeln!(out, "{id}. Given {given}: get {goal}. {par}.")?;
            }
        }
        Ok(())
    }
}
