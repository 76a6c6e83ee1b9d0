//! `fill` and `split`: the two judges that also answer in words, in JSON and with plans.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgAction, ValueHint};
use jugs_judge::{Case, Error, FillOrSplit, Output};
use jugs_kit::Answer;
use jugs_kit::read::whole_number;

use crate::input::answer_cases;
use crate::options::{ShowArgs, tell_about_order};
use crate::output::Picture;

const LONGEST_JSON_PLAN: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(after_help = FILL_EXAMPLES, allow_negative_numbers = true)]
pub struct FillArgs {
    /// Two empty jugs, a full one and the target, each up to 10^18. Without them, cases are read
    /// in the judge's format: a count, then `a b c d` for each
    #[arg(num_args = 4, value_names = ["A", "B", "C", "D"], value_parser = whole_number, action = ArgAction::Set)]
    numbers: Option<Vec<u64>>,
    #[command(flatten)]
    options: Options,
}

const FILL_EXAMPLES: &str = "\
If no jug can hold the target, the answer is for the largest amount below it that one can.

Examples:
  jugs fill 96 97 199 62
  jugs fill 3 5 8 4 --plan --svg plan.svg
  jugs fill --input cases.csv --json";

#[derive(clap::Args)]
#[command(after_help = SPLIT_EXAMPLES, allow_negative_numbers = true)]
pub struct SplitArgs {
    /// The full bottle and two empty cups, each up to 10^18. Without them, cases are read in the
    /// judge's format: `S N M` for each, then `0 0 0`
    #[arg(num_args = 3, value_names = ["S", "N", "M"], value_parser = whole_number, action = ArgAction::Set)]
    numbers: Option<Vec<u64>>,
    #[command(flatten)]
    options: Options,
}

const SPLIT_EXAMPLES: &str = "\
Examples:
  jugs split 8 5 3
  jugs split 8 5 3 --plan --svg plan.svg
  jugs split < cases.txt";

#[derive(clap::Args, Clone)]
struct Options {
    /// Read the cases from this file, not from standard input
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "numbers")]
    input: Option<PathBuf>,
    /// Show the moves
    #[arg(long, required_if_eq("all", "true"))]
    plan: bool,
    #[command(flatten)]
    show: ShowArgs,
}

impl FillArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(&[a, b, c, target]) = self.numbers.as_deref()
            && !self.options.show.json
        {
            tell_about_order([a, b, c], |jugs| format!("fill {jugs} {target}"));
        }
        Run { problem: FillOrSplit::Fill, options: self.options }.answer(self.numbers, out)
    }
}

impl SplitArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        Run { problem: FillOrSplit::Split, options: self.options }.answer(self.numbers, out)
    }
}

/// One of the two commands, with its options.
#[derive(Clone)]
struct Run {
    problem: FillOrSplit,
    options: Options,
}

impl Run {
    fn answer(&self, numbers: Option<Vec<u64>>, out: &mut impl Write) -> Result<()> {
        let Some(numbers) = numbers else { return self.answer_input(out) };
        let mut case = Case::default();
        case.0[..numbers.len()].copy_from_slice(&numbers);
        let pictures = self.options.show.pictures(None)?;
        let answer = jugs_kit::solve(&self.problem.puzzle(case)?)?;
        pictures.iter().try_for_each(|picture| picture.draw(&answer, out))?;
        if pictures.iter().any(Picture::is_printed) {
            return Ok(());
        }
        self.print_answer(case, &answer, out)
    }

    fn answer_input(&self, out: &mut impl Write) -> Result<()> {
        let Options { input, plan, show } = &self.options;
        ensure!(show.svg.is_none(), "--svg requires a puzzle's numbers on the command line");
        let judge = self.problem.judge();
        let output = if *plan { Output::Plan } else { Output::Line };
        let run = self.clone();
        let print = move |cases: &[Case], out: &mut dyn Write| run.print_cases(cases, out);
        answer_cases(input.as_deref(), judge.format, output, out, print)
    }

    fn print_cases(&self, cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
        if self.options.plan {
            // A plan comes in many small writes, which cost least on a writer of known type.
            let mut out = BufWriter::new(out);
            for (index, &case) in cases.iter().enumerate() {
                self.print_case(case, &mut out).map_err(|error| blame(index, error))?;
            }
            Ok(out.flush()?)
        } else if self.options.show.json {
            self.problem.write_json(cases, out)
        } else {
            self.problem.judge().answer(cases, out)
        }
    }

    /// Prints one of many cases with its plan.
    fn print_case(&self, case: Case, out: &mut impl Write) -> Result<()> {
        let answer = jugs_kit::solve(&self.problem.puzzle(case)?)?;
        if self.options.show.json {
            return self.print_answer(case, &answer, out);
        }
        writeln!(out, "{} {}:", self.problem, self.problem.judge().numbers(case))?;
        self.print_answer(case, &answer, out)?;
        Ok(writeln!(out)?)
    }

    fn print_answer(&self, case: Case, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let Options { plan, show, .. } = &self.options;
        if *plan && show.json {
            show.check_length(answer, LONGEST_JSON_PLAN)?;
            Ok(self.problem.write_json_with_plan(case, answer, out)?)
        } else if *plan {
            show.print_plans(answer, answer.text(), out)
        } else if show.json {
            Ok(self.problem.write_json(&[case], out)?)
        } else {
            Ok(write!(out, "{}", answer.text().without_plan())?)
        }
    }
}

/// Any error but the output's own is the fault of the case at this position.
fn blame(index: usize, error: anyhow::Error) -> Error {
    error.downcast().map_or_else(|why| Error::Refused { index, why: why.to_string() }, Error::Io)
}
