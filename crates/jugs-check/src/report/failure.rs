//! The words for a failure.

use std::fmt::{self, Formatter};

use jugs_judge::{Case, Judge};
use jugs_kit::words::quoted;

use super::{Blame, Excerpt, Report, hints};
use crate::trial::Failure;
use crate::{Ending, OwnCase, Verdict};

/// The most lines that are shown of an input or an output, of a stack trace, and of a plan.
pub const MOST_LINES: usize = 7;
const MOST_TRACE: usize = 13;
const MOST_MOVES: u64 = 10;

impl Report {
    pub(super) fn write_failure(
        &self,
        blame: &Blame,
        saved: Option<&str>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let failure @ Failure { verdict, trial, run, .. } = &blame.finding.failure;
        writeln!(f, "{}", self.headline(failure))?;
        for hint in hints::hints(&blame.finding, self.record) {
            writeln!(f, "{hint}")?;
        }
        if let Some(own) = blame.own {
            write_own(own, &blame.finding.located, f)?;
        }

        let title = if blame.own.is_some() { "The smallest failing input found" } else { "Input" };
        let place = saved.map_or(String::new(), |path| format!(" (all of it is in {path})"));
        write!(f, "\n{title}{place}:\n{}", Excerpt::output(trial.input.as_bytes(), MOST_LINES))?;
        let has_trace = *verdict == Verdict::Crash && !run.stderr.trim_ascii().is_empty();
        let lines = if has_trace { 3 } else { MOST_LINES };
        let title = if trial.judge.output == jugs_judge::Output::Plan {
            "One right output"
        } else {
            "Expected output"
        };
        write!(f, "\n{title}:\n{}", Excerpt::output(trial.expected.as_bytes(), lines))?;
        let none = if run.stdout.is_empty() { " none" } else { "" };
        write!(f, "\nActual output:{none}\n{}", Excerpt::output(&run.stdout, lines))?;

        if has_trace {
            write!(f, "\nStandard error:\n{}", Excerpt::message(&run.stderr, MOST_TRACE))?;
        } else if *verdict == Verdict::WrongAnswer && trial.len() <= 2 {
            let case = trial.cases[failure.culprit()];
            if let Some(Ok(answer)) = trial.judge.puzzle(case).as_ref().map(jugs_kit::solve) {
                let text = answer.text().most_moves(MOST_MOVES);
                write!(f, "\nThe answer to {}:\n{text}", numbers(trial.judge, case))?;
            }
        }
        Ok(())
    }

    fn headline(&self, Failure { verdict, run, is_erratic, .. }: &Failure) -> String {
        let timeout = self.timeout;
        let (name, what) = match (verdict, &run.ending) {
            (_, Ending::Crashed(status)) => ("Crash", format!(": the program ended with {status}")),
            (Verdict::Hang, _) => {
                ("Hang", format!(": the program did not finish within the timeout of {timeout:?}"))
            }
            (Verdict::Format, _) => {
                ("Wrong format", ": the words are right, but not their lines or spaces".into())
            }
            (Verdict::MissingOutput, _) => {
                ("Missing output", ": the program did not answer in full".into())
            }
            (Verdict::ExtraOutput, _) => {
                ("Extra output", ": the program printed more than the answers".into())
            }
            (Verdict::EndlessOutput, _) => {
                ("Endless output", ": the program kept printing until it was stopped".into())
            }
            _ => ("Wrong answer", String::new()),
        };
        let when = if *is_erratic { ", but not every time" } else { "" };
        let then = match (verdict, &run.ending) {
            (Verdict::Hang, _) => " --timeout allows longer.",
            (Verdict::EndlessOutput, _) => "",
            (_, Ending::TimedOut) => " The program then did not finish.",
            _ => "",
        };
        format!("{name}{when}{what}.{then}")
    }
}

fn write_own(own: OwnCase, located: &Failure, f: &mut Formatter<'_>) -> fmt::Result {
    let judge = located.trial.judge;
    write!(f, "\nYour case on line {} fails: {}", own.line, numbers(judge, own.case))?;
    let line = |text: &[u8]| {
        let line = text.split(|&byte| byte == b'\n').nth(located.culprit()).unwrap_or_default();
        quoted(&String::from_utf8_lossy(line.trim_ascii_end()))
    };
    if located.verdict == Verdict::WrongAnswer && judge.output == jugs_judge::Output::Line {
        let (actual, expected) =
            (line(&located.run.stdout), line(located.trial.expected.as_bytes()));
        write!(f, " gives {actual}, not {expected}")?;
    }
    writeln!(f, ".")
}

fn numbers(judge: &Judge, Case(numbers): Case) -> String {
    numbers.map(|number| number.to_string())[..judge.domain.width].join(" ")
}
