//! The words for a failure.

use std::fmt::{self, Formatter};

use jugs_judge::Output;
use jugs_kit::read::Quoted;

use super::{Report, hints, snippet};
use crate::judgement::FailureKind;
use crate::shrink::Shrunk;
use crate::trial::Failure;
use crate::{Judgement, OwnCase};

/// The most lines that are shown of an input or an output, of a stack trace, and of a plan.
pub const MOST_LINES: usize = 7;
const MOST_TRACE: usize = 13;
const MOST_MOVES: u64 = 10;

impl Report {
    pub(super) fn write_failure(
        &self,
        shrunk: &Shrunk,
        own: Option<OwnCase>,
        saved: Option<&str>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        let failure @ Failure { trial, run, .. } = &shrunk.failure;
        let judgement = failure.judgement();
        self.write_headline(failure, f)?;
        for hint in hints::hints(shrunk, self.stats) {
            writeln!(f, "{hint}")?;
        }
        if let Some(own) = own {
            write_own(own, &shrunk.prefix, f)?;
        }

        let title = if own.is_some() { "The smallest failing input found" } else { "Input" };
        let place = saved.map_or(String::new(), |path| format!(" (all of it is in {path})"));
        write!(f, "\n{title}{place}:\n{}", snippet::output(trial.input.as_bytes(), MOST_LINES))?;
        let has_trace = judgement == Judgement::Crash && !run.stderr.trim_ascii().is_empty();
        let lines = if has_trace { 3 } else { MOST_LINES };
        let title =
            if trial.judge.output == Output::Plan { "One right output" } else { "Expected output" };
        write!(f, "\n{title}:\n{}", snippet::output(trial.expected.as_bytes(), lines))?;
        let none = if run.stdout.is_empty() { " none" } else { "" };
        write!(f, "\nActual output:{none}\n{}", snippet::output(&run.stdout, lines))?;

        if has_trace {
            write!(f, "\nStandard error:\n{}", snippet::message(&run.stderr, MOST_TRACE))?;
        } else if judgement == Judgement::WrongAnswer && trial.len() <= 2 {
            let case = trial.cases[failure.culprit()];
            if let Some(Ok(answer)) = trial.judge.puzzle(case).as_ref().map(jugs_kit::solve) {
                let text = answer.text().most_moves(MOST_MOVES);
                write!(f, "\nThe answer to {}:\n{text}", trial.judge.numbers(case))?;
            }
        }
        Ok(())
    }

    fn write_headline(&self, failure: &Failure, f: &mut Formatter<'_>) -> fmt::Result {
        let timeout = self.timeout;
        let when = if failure.is_erratic { ", but not every time" } else { "" };
        let then = if failure.is_timed_out() { " The program then ran out of time." } else { "" };
        match &failure.kind {
            FailureKind::WrongAnswer => writeln!(f, "Wrong answer{when}.{then}"),
            FailureKind::Format => writeln!(
                f,
                "Wrong format{when}: the words are right, but not their lines or spaces.{then}"
            ),
            FailureKind::Crash(status) => {
                writeln!(f, "Crash{when}: the program ended with {status}.")
            }
            FailureKind::Hang => writeln!(
                f,
                "Hang{when}: the program did not finish within {timeout:?} of CPU time. \
                 --timeout allows longer."
            ),
            FailureKind::MissingOutput => {
                writeln!(f, "Missing output{when}: the program did not answer in full.{then}")
            }
            FailureKind::ExtraOutput => {
                writeln!(f, "Extra output{when}: the program printed more than the answers.{then}")
            }
            FailureKind::EndlessOutput => {
                writeln!(f, "Endless output{when}: the program kept printing until it was stopped.")
            }
        }
    }
}

fn write_own(own: OwnCase, prefix: &Failure, f: &mut Formatter<'_>) -> fmt::Result {
    let judge = prefix.trial.judge;
    write!(f, "\nYour case on line {} fails: {}", own.line, judge.numbers(own.case))?;
    let actual = String::from_utf8_lossy(&prefix.run.stdout);
    let [actual, expected] = [&*actual, &prefix.trial.expected]
        .map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
    // Only then is a case's answer the line of its number.
    let is_aligned = judge.output == Output::Line && actual.len() == expected.len();
    if prefix.judgement() == Judgement::WrongAnswer && is_aligned {
        let [actual, expected] =
            [actual, expected].map(|lines| Quoted::from(lines[prefix.culprit()]));
        write!(f, " gives {actual}, not {expected}")?;
    }
    writeln!(f, ".")
}
