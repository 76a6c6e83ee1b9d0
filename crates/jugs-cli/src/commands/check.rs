use std::ffi::OsString;
use std::io::Write;
use std::iter::zip;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::ValueHint;
use indicatif::{ProgressBar, ProgressStyle};
use jugs_check::{CaseChoice, Check, CheckOptions, CheckProgress, Judgement, OwnCase, Report};
use jugs_judge::{Judge, SPLIT, read};

use crate::input::Input;
use crate::output::json_line;
use crate::process::{Process, interrupt};
use crate::{Exit, is_closed, tell};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge
    #[arg(value_parser = super::judge::by_name(), ignore_case = true)]
    judge: &'static Judge,
    /// Your source file (.c, .cpp, .java, .py or .rs), or a program that needs no arguments
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, required_unless_present = "program", conflicts_with = "program")]
    file: Option<OsString>,
    /// Chooses the random cases
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Stop after about this long, even within the key cases [default: those, then 5 seconds more;
    /// a sweep, a file or a number of cases runs to its end]
    #[arg(long, alias = "time", value_name = "SECONDS", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Stop after this many cases, even within the key cases
    #[arg(long, alias = "count", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// After the key cases, try every input up to this size, smallest first
    #[arg(long, value_name = "SIZE")]
    exhaustive: Option<u64>,
    /// Also try Split inputs with S ≠ N + M, which the judge never sends
    #[arg(long)]
    any_cups: bool,
    /// Try only the cases in this file
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "exhaustive")]
    input: Option<PathBuf>,
    /// The CPU time that a single case may take, the program's start-up included
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Your source file or program, and its arguments; no shell is involved
    #[arg(last = true, value_name = "PROGRAM", value_hint = ValueHint::FilePath)]
    program: Vec<OsString>,
}

const EXAMPLES: &str = "\
The key cases are the judge's sample, every known trap, and the inputs that need the most states,
moves and litres. A pass means that all of them ran.

Exit status: 0 for a pass, 1 if a case failed, 2 if the program could not be checked or was too slow.

Examples:
  jugs check fill fill.cpp
  jugs check split --any-cups -- python3 cola.py
  jugs check pour1 --exhaustive 40 -- ./a.out";

fn read_cases(path: &Path, judge: &Judge) -> Result<Vec<OwnCase>> {
    let mut found = read::CasesRead::default();
    read::all(Input::open(Some(path), "cases")?.bytes, judge.format, &mut found)?;
    Ok(zip(found.lines, found.cases).map(|(line, case)| OwnCase { line, case }).collect())
}

fn seconds(text: &str) -> Result<Duration> {
    const MOST: f64 = 1e6;
    let seconds: f64 = text.parse()?;
    let is_in_range = seconds > 0.0 && seconds <= MOST;
    ensure!(is_in_range, "the time must be above 0 and at most {MOST} seconds");
    Ok(Duration::from_secs_f64(seconds))
}

impl Args {
    pub fn run(self, own_command: &[OsString], out: &mut impl Write) -> Result<Exit> {
        let check = self.check()?;
        let words: Vec<_> = self.file.into_iter().chain(self.program).collect();
        let style = ProgressStyle::with_template("{bar:40} {msg}")?;
        let bar = ProgressBar::new(1000).with_style(style);
        bar.set_message("no case has run yet");
        let report = interrupt::defer(
            || run(check, Process::new(own_command, &words)?, &bar),
            || tell(format_args!("Interrupted: {}.", bar.message())),
        )??;
        let printed = if self.json {
            json_line(&report, out)
        } else {
            let saved = report.long_input().and_then(save);
            write!(out, "{}", report.text(saved.as_deref().map(Path::to_string_lossy).as_deref()))
        };
        // The status holds whether or not the report is read.
        printed.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })?;
        Ok(match report.judgement() {
            Judgement::Pass => Exit::Success,
            judgement if judgement.is_failure() => Exit::Fault,
            _ => Exit::Trouble,
        })
    }

    fn check(&self) -> Result<Check> {
        let is_split = self.judge.name == SPLIT.name;
        ensure!(is_split || !self.any_cups, "--any-cups is for Split only");
        let choice = match (&self.input, self.exhaustive) {
            (Some(path), _) => CaseChoice::Own(read_cases(path, self.judge)?),
            (_, Some(size)) => CaseChoice::Exhaustive(size),
            _ => CaseChoice::Usual,
        };
        let Self { seed, timeout, seconds, cases, .. } = *self;
        let wider = self.any_cups.then_some(jugs_judge::ANY_CUPS);
        let options = CheckOptions { choice, wider, seed, timeout, time: seconds, cases };
        Check::new(self.judge, options).map_err(|error| match error {
            jugs_check::Error::Illegal { .. } if is_split && !self.any_cups => {
                anyhow::anyhow!("{error} unless --any-cups is given")
            }
            _ => error.into(),
        })
    }
}

fn run(check: Check, mut process: Process<'_>, bar: &ProgressBar) -> Result<Report> {
    if let Some(compile_error) = process.compile()? {
        return Ok(compile_error);
    }
    let report = check.run(&mut process, |CheckProgress { passed, done, is_shrinking, .. }| {
        let rest = if is_shrinking { ", then one failed and is being shrunk" } else { " so far" };
        bar.set_position((done * 1000.0) as u64);
        bar.set_message(format!("{passed} passed{rest}"));
    });
    bar.finish_and_clear();
    Ok(report?)
}

/// Writes to a new file. The report matters more, so a failure is only told.
fn save(input: &str) -> Option<PathBuf> {
    let file = tempfile::Builder::new().prefix("jugs-failure-").suffix(".in").tempfile();
    let saved = file.and_then(|mut file| {
        file.write_all(input.as_bytes())?;
        Ok(file.keep()?.1)
    });
    saved.inspect_err(|error| tell(format_args!("warning: cannot save the input: {error}"))).ok()
}
