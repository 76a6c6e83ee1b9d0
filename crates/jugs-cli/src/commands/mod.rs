//! The subcommands, each with its options.

mod amounts;
mod cases;
mod check;
mod fill_or_split;
mod grade;
mod judge;
mod puzzles;
mod solve;

use std::ffi::OsString;
use std::io::Write;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser};
use clap_complete::Shell;

use crate::Exit;

/// Instant answers to water-jug puzzles, with plans, pictures, grades and test cases
#[derive(Parser)]
#[command(name = "jugs", version, after_help = EXAMPLES)]
pub enum Command {
    /// Solve any pouring puzzle: its best plan, every best plan, or its state graph
    Solve(solve::Args),
    /// Measure an amount with three jugs, pouring the fewest litres (UVa 10603)
    #[command(visible_alias = "uva10603")]
    Fill(fill_or_split::FillArgs),
    /// Share a bottle in halves with two cups, in the fewest moves (HDU 1495)
    #[command(visible_alias = "hdu1495")]
    Split(fill_or_split::SplitArgs),
    /// List every amount that some jugs can measure
    Amounts(amounts::Args),
    /// Grade a plan that a person or a model wrote
    Grade(grade::Args),
    /// Make puzzles for games, classes and benchmarks
    Puzzles(puzzles::Args),
    /// Answer an online judge's input, or list the judges
    Judge(judge::Args),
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

/// The commands as the help lists them.
const GROUPS: [(&str, &[&str]); 3] = [
    ("Puzzles", &["solve", "amounts", "puzzles", "grade"]),
    ("Online judges", &["fill", "split", "judge", "check", "cases"]),
    ("Other commands", &["completions"]),
];

const EXAMPLES: &str = "\
Par is the fewest moves that solve a puzzle, or the fewest litres where those are minimized.
`jugs COMMAND --help` lists a command's options.

Examples:
  jugs solve --jugs 3,5 --tap --target 4    (the Die Hard puzzle)
  jugs puzzles --count 5 --tap
  jugs fill 96 97 199 62
  jugs split 8 5 3 --plan
  jugs fill < cases.txt
  jugs check fill my-solution.cpp

Exit status: 0 for any answer, 1 when `check` or `grade` finds fault, 2 for bad input or other trouble.";

impl Command {
    /// Reads the arguments, which lack the command's name.
    pub fn from_args(args: &[OsString]) -> Result<Self, clap::Error> {
        let command = Self::command();
        // clap lists all commands under one heading.
        let styles = command.get_styles();
        let (heading, bold) = (styles.get_header(), styles.get_literal());
        let row = |name: &&str| {
            let about = command.find_subcommand(name).and_then(|it| it.get_about());
            format!("  {bold}{name:11}{bold:#}  {}\n", about.expect("each command has its line"))
        };
        let groups = GROUPS.map(|(title, names)| {
            format!("{heading}{title}:{heading:#}\n{}\n", String::from_iter(names.iter().map(row)))
        });
        let template = format!(
            "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{}{heading}Options:{heading:#}\n{{options}}{{after-help}}",
            groups.concat()
        );
        let args = [&["jugs".into()], args].concat();
        Self::from_arg_matches(&command.help_template(template).try_get_matches_from(args)?)
    }

    pub fn run(self, own_command: &[OsString], out: &mut impl Write) -> Result<Exit> {
        match self {
            Self::Solve(args) => args.run(out)?,
            Self::Fill(args) => args.run(out)?,
            Self::Split(args) => args.run(out)?,
            Self::Amounts(args) => args.run(out)?,
            Self::Grade(args) => return args.run(out),
            Self::Puzzles(args) => args.run(out)?,
            Self::Judge(args) => args.run(out)?,
            Self::Check(args) => return args.run(own_command, out),
            Self::Cases(args) => args.run(out)?,
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "jugs", &mut script);
                out.write_all(&script)?;
            }
        }
        Ok(Exit::Success)
    }
}
