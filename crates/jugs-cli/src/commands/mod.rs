//! The subcommands, each with its options.

mod amounts;
mod cases;
mod check;
mod fill;
mod search;
mod show;
mod solve;
mod split;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::output::Output;

/// Instant answers to water-jug puzzles, with plans, pictures and test cases
#[derive(Parser)]
#[command(name = "jugs", version, after_help = EXAMPLES)]
pub enum Command {
    /// Measure an amount with three jugs, pouring the fewest litres (UVa 10603)
    Fill(fill::Args),
    /// Share a bottle in halves with two cups, in the fewest pours (HDU 1495)
    Split(split::Args),
    /// List every amount that three jugs can measure
    Amounts(amounts::Args),
    /// Solve any pouring puzzle, with up to eight jugs and a tap
    Solve(solve::Args),
    /// Find an input on which your own solution goes wrong
    Check(check::Args),
    /// Write a test file in a judge's format
    Cases(cases::Args),
    /// Print the script that completes this command in a shell
    #[command(after_help = "Example:\n  source <(jugs completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

const EXAMPLES: &str = "\
Examples:
  jugs fill 96 97 199 62
  jugs split 8 5 3 --plan
  jugs fill < cases.txt
  jugs solve --jugs 3,5 --tap --target 4
  jugs check fill -- ./my-solution

Exit status: 0 for any answer, 1 when `check` finds a failure, 2 for bad input or other trouble.";

impl Command {
    pub fn run(self, out: &mut Output) -> Result<ExitCode> {
        match self {
            Self::Fill(args) => args.run(out)?,
            Self::Split(args) => args.run(out)?,
            Self::Amounts(args) => args.run(out)?,
            Self::Solve(args) => args.run(out)?,
            Self::Check(args) => return args.run(out),
            Self::Cases(args) => args.run(out)?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "jugs", &mut script);
                out.text.put(str::from_utf8(&script)?);
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
