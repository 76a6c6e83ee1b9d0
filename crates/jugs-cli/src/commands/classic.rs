//! `fill` and `split`: the two judges that also answer in words, in JSON and with plans.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{ArgAction, ValueHint};
use jugs_judge::{Case, Error, FILL, JsonLines, Judge, Output, SPLIT};
use jugs_kit::read::whole_number;
use jugs_kit::{Answer, Puzzle};

use super::show::Show;
use crate::input::answer_cases;
use crate::tell;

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
    name: &'static str,
    judge: &'static Judge,
    json: JsonLines,
    puzzle: fn(Case) -> Result<Puzzle, jugs_kit::Error>,
}

impl FillArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(&[a, b, c, target]) = self.numbers.as_deref()
            && a > b.max(c)
            && !self.options.show.json
        {
            tell(format_args!(
                "tip: Fill fills the last jug; to fill the largest, use `jugs fill {b} {c} {a} {target}`"
            ));
        }
        let puzzle = |Case([a, b, c, target])| Puzzle::fill([a, b, c], target);
        let fill = Classic { name: "Fill", judge: &FILL, json: JsonLines::OfFill, puzzle };
        self.options.run(fill, self.numbers, out)
    }
}

impl SplitArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let puzzle = |Case([s, n, m, _])| Puzzle::split([s, n, m]);
        let split = Classic { name: "Split", judge: &SPLIT, json: JsonLines::OfSplit, puzzle };
        self.options.run(split, self.numbers, out)
    }
}

impl Classic {
    fn solve(self, case: Case) -> Result<Answer> {
        Ok(jugs_kit::solve(&(self.puzzle)(case)?)?)
    }
}

impl Options {
    fn run<W: Write>(self, classic: Classic, numbers: Option<Vec<u64>>, out: &mut W) -> Result<()> {
        let Some(numbers) = numbers else { return self.answer_input(classic, out) };
        let mut case = Case::default();
        case.0[..numbers.len()].copy_from_slice(&numbers);
        let print = |answer: &Answer, out: &mut W| match (self.plan, self.show.json) {
            (true, _) => self.print_plan(classic, case, answer, out),
            (_, true) => Ok(classic.json.write(&[case], out)?),
            _ => Ok(write!(out, "{}", answer.text().without_plan())?),
        };
        self.show.draw_and(None, || classic.solve(case), out, print)
    }

    fn answer_input(&self, classic: Classic, out: &mut impl Write) -> Result<()> {
        ensure!(self.show.svg.is_none(), "--svg requires a puzzle's numbers on the command line");
        let (path, format) = (self.input.as_deref(), classic.judge.format);
        if self.plan {
            let options = self.clone();
            answer_cases(path, format, Output::Plan, out, move |cases, out| {
                options.print_cases(classic, cases, out)
            })
        } else if self.show.json {
            answer_cases(path, format, Output::Line, out, move |cases, out| {
                classic.json.write(cases, out)
            })
        } else {
            super::judge::answer(classic.judge, path, out)
        }
    }

    fn print_cases(
        &self,
        classic: Classic,
        cases: &[Case],
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        // A plan comes in many small writes, which cost least on a writer of known type.
        let mut out = BufWriter::new(out);
        for (index, &case) in cases.iter().enumerate() {
            self.print_case(classic, case, &mut out).map_err(|error| blame(index, error))?;
        }
        Ok(out.flush()?)
    }

    /// Prints one of many cases with its plan.
    fn print_case(&self, classic: Classic, case: Case, out: &mut impl Write) -> Result<()> {
        let answer = classic.solve(case)?;
        if self.show.json {
            return self.print_plan(classic, case, &answer, out);
        }
        write!(out, "{}", classic.name)?;
        for number in &case.0[..classic.judge.format.columns.len()] {
            write!(out, " {number}")?;
        }
        writeln!(out, ":")?;
        self.print_plan(classic, case, &answer, out)?;
        Ok(writeln!(out)?)
    }

    fn print_plan(
        &self,
        classic: Classic,
        case: Case,
        answer: &Answer,
        out: &mut impl Write,
    ) -> Result<()> {
        if self.show.json {
            self.show.check_length(answer, LONGEST_JSON_PLAN)?;
            Ok(classic.json.write_with_plan(case, answer, out)?)
        } else {
            Ok(self.show.print_plans(answer, None, out)?)
        }
    }
}

/// Any error but the output's own is the fault of the case at this position.
fn blame(index: usize, error: anyhow::Error) -> Error {
    error.downcast().map_or_else(|why| Error::Refused { index, why: why.to_string() }, Error::Io)
}
