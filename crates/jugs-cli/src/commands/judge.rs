use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jugs_judge::{JUDGES, Judge};
use jugs_kit::Printer;

use crate::input::answer_cases;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge; without one, they are listed
    #[arg(value_parser = by_name(), ignore_case = true)]
    judge: Option<&'static dyn Judge>,
    /// Read the cases from this file, not from standard input
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "judge")]
    input: Option<PathBuf>,
}

const EXAMPLES: &str = "\
It prints a right output, also for numbers past the judge's own limits.

Examples:
  jugs judge
  echo 3 5 4 | jugs judge poj3414";

pub fn by_name() -> impl TypedValueParser<Value = &'static dyn Judge> {
    PossibleValuesParser::new(JUDGES.map(Judge::name))
        .map(|name| jugs_judge::named(&name).expect("the name is a judge's"))
}

impl Args {
    pub fn run(self, out: &mut Printer<'_>) -> Result<()> {
        let Some(judge) = self.judge else {
            JUDGES.iter().for_each(|judge| writeln!(out, "{:8} {}", judge.name(), judge.title()));
            return Ok(());
        };
        answer_cases(self.input.as_deref(), judge.format(), move |cases, out| {
            judge.answer(cases, out)
        })
    }
}
