//! `fill` and `split`: the two judges that also answer in words, in JSON and with plans.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgAction, ValueHint};
use jugs_judge::{Case, Error, FILL, JsonLines, Judge, SPLIT};
use jugs_kit::read::whole_number;
use jugs_kit::{Answer, Printer, Puzzle};

use super::show::Show;
use crate::input::answer_cases;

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
    show: Show,
}

/// One of the two problems.
#[derive(Clone, Copy)]
struct Classic {
    judge: &'static Judge,
    json: JsonLines,
    name: &'static str,
    puzzle: fn([u64; 4]) -> Result<Puzzle, jugs_kit::Error>,
}

impl FillArgs {
    pub fn run(self, out: &mut Printer<'_>) -> Result<()> {
        let puzzle = |[a, b, c, target]: [u64; 4]| Puzzle::fill([a, b, c], target);
        self.options.run(
            Classic { judge: &FILL, json: JsonLines::OfFill, name: "Fill", puzzle },
            self.numbers,
            out,
        )
    }
}

impl SplitArgs {
    pub fn run(self, out: &mut Printer<'_>) -> Result<()> {
        let puzzle = |[s, n, m, _]: [u64; 4]| Puzzle::split([s, n, m]);
        self.options.run(
            Classic { judge: &SPLIT, json: JsonLines::OfSplit, name: "Split", puzzle },
            self.numbers,
            out,
        )
    }
}

impl Classic {
    fn solve(self, case: Case) -> Result<Answer> {
        Ok(jugs_kit::solve(&(self.puzzle)(case.0)?)?)
    }
}

impl Options {
    fn run(self, classic: Classic, numbers: Option<Vec<u64>>, out: &mut Printer<'_>) -> Result<()> {
        let Some(numbers) = numbers else {
            ensure!(
                self.show.svg.is_none(),
                "--svg requires a puzzle's numbers on the command line"
            );
            let path = self.input.clone();
            return answer_cases(path.as_deref(), classic.judge.format, move |cases, out| {
                self.answer_many(classic, cases, out)
            });
        };
        let mut case = Case::default();
        case.0[..numbers.len()].copy_from_slice(&numbers);
        let print = |answer: &Answer, out: &mut Printer<'_>| match (self.plan, self.show.json) {
            (true, _) => self.print_plan(classic, case, answer, out),
            (_, true) => Ok(classic.json.write(&[case], out)?),
            _ => Ok(std::io::Write::write_fmt(
                out,
                format_args!("{}", answer.text().without_plan()),
            )?),
        };
        self.show.draw_and(|| classic.solve(case), out, print)
    }

    fn answer_many(
        &self,
        classic: Classic,
        cases: &[Case],
        out: &mut Printer<'_>,
    ) -> Result<(), Error> {
        let with_plan = |case: Case, out: &mut Printer<'_>| {
            let answer = classic.solve(case)?;
            if self.show.json {
                return self.print_plan(classic, case, &answer, out);
            }
            let numbers = &case.0[..classic.judge.format.columns.len()];
            out.put(classic.name).put(" ").numbers(numbers, " ").put(":\n");
            self.print_plan(classic, case, &answer, out)?;
            out.put("\n");
            Ok(())
        };
        match (self.plan, self.show.json) {
            (true, _) => cases.iter().enumerate().try_for_each(|(index, &case)| {
                with_plan(case, out).map_err(|error| match error.downcast() {
                    Ok(error) => Error::Io(error),
                    Err(error) => Error::Refused { index, why: error.to_string() },
                })
            }),
            (_, true) => classic.json.write(cases, out),
            _ => classic.judge.answer(cases, out),
        }
    }

    fn print_plan(
        &self,
        classic: Classic,
        case: Case,
        answer: &Answer,
        out: &mut Printer<'_>,
    ) -> Result<()> {
        if self.show.json {
            self.show.check_length(answer, LONGEST_JSON_PLAN)?;
            Ok(classic.json.write_with_plan(case, answer, out)?)
        } else {
            Ok(self.show.print_plan(answer, out)?)
        }
    }
}
