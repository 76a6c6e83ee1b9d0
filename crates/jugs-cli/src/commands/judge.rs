use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use jugs_judge::{Case, JUDGES, Judge};

use crate::input::answer_cases;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge; without one, they are listed
    #[arg(value_parser = by_name(), ignore_case = true)]
    judge: Option<&'static Judge>,
    /// Read the cases from this file, not from standard input
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "judge")]
    input: Option<PathBuf>,
}

const EXAMPLES: &str = "\
It prints a right output, also for numbers past the judge's own limits.

Examples:
  jugs judge
  echo 3 5 4 | jugs judge poj3414";

pub fn by_name() -> impl TypedValueParser<Value = &'static Judge> {
    let names = JUDGES.map(|judge| PossibleValue::new(judge.name).aliases(judge.alias));
    let named = |name: String| jugs_judge::named(&name).expect("the name is a judge's");
    PossibleValuesParser::new(names).map(named)
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let Some(judge) = self.judge else {
            for &Judge { name, alias, title, .. } in JUDGES {
                let alias = alias.map(|alias| format!(" (also {alias})")).unwrap_or_default();
                writeln!(out, "{name:8} {title}{alias}")?;
            }
            return Ok(());
        };
        let answer = |cases: &[Case], out: &mut dyn Write| judge.answer(cases, out);
        answer_cases(self.input.as_deref(), judge.format, judge.output, out, answer)
    }
}
