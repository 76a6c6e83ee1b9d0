//! What a check found, in words or as JSON.

mod failure;
mod hints;
mod json;
mod snippet;
mod summary;

use std::fmt::{self, Display};
use std::time::Duration;

use serde::Serialize;

use crate::OwnCase;
use crate::phase::Tried;
use crate::shrink::Shrunk;
use crate::tester::RunStats;

/// What a check found. It serializes as the JSON of `jugs check --json`.
pub struct Report {
    pub(crate) conclusion: Conclusion,
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: u64,
    /// Whether those were the user's own. If not, the first of `tried` is the key cases.
    pub(crate) is_own: bool,
    pub(crate) tried: Vec<Tried>,
    pub(crate) stats: RunStats,
    pub(crate) timeout: Duration,
}

pub enum Conclusion {
    Passed,
    /// The key cases did not all run, and need about so long.
    TooSlow(Duration),
    /// A run of so many cases was stopped, and the time ran out before that was explained.
    Unexplained(usize),
    /// What the compiler said.
    NotBuilt(String),
    /// With the user's case that failed, if the cases were theirs.
    Failed(Box<Shrunk>, Option<OwnCase>),
}

impl Report {
    /// The report on a source that a compiler refused with this message.
    pub fn compile_error(message: &[u8]) -> Self {
        let conclusion = Conclusion::NotBuilt(String::from_utf8_lossy(message).into());
        let stats = RunStats::default();
        let timeout = Duration::ZERO;
        Self { conclusion, cases: 0, is_own: false, tried: Vec::new(), stats, timeout }
    }

    /// How the check came out.
    pub fn judgement(&self) -> Judgement {
        match &self.conclusion {
            Conclusion::Passed => Judgement::Pass,
            Conclusion::TooSlow(_) | Conclusion::Unexplained(_) => Judgement::Inconclusive,
            Conclusion::NotBuilt(_) => Judgement::CompileError,
            Conclusion::Failed(shrunk, _) => shrunk.failure.judgement,
        }
    }

    /// The failing input, if it is too long for the text to show whole.
    pub fn long_input(&self) -> Option<&str> {
        let Conclusion::Failed(shrunk, _) = &self.conclusion else { return None };
        let input = &*shrunk.failure.trial.input;
        (input.lines().count() > failure::MOST_LINES).then_some(input)
    }

    /// The report in at most 40 lines. `saved` names the file that holds [`Self::long_input`].
    pub fn text(&self, saved: Option<&str>) -> impl Display {
        fmt::from_fn(move |f| match &self.conclusion {
            Conclusion::Passed => self.write_pass(f),
            &Conclusion::TooSlow(needs) => self.write_too_slow(needs, f),
            &Conclusion::Unexplained(cases) => self.write_unexplained(cases, f),
            Conclusion::NotBuilt(message) => {
                write!(f, "Compile error.\n\n{}", snippet::message(message.as_bytes(), 24))
            }
            Conclusion::Failed(shrunk, own) => self.write_failure(shrunk, *own, saved, f),
        })
    }
}

/// How a check came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Judgement {
    /// No case failed, and all the key cases ran unless the user chose less.
    Pass,
    /// No case failed, but the program is too slow for that to mean much.
    Inconclusive,
    /// The source could not be built.
    CompileError,
    /// Another answer, or a plan that does not hold.
    WrongAnswer,
    /// The right words, on the wrong lines or wrongly spaced.
    Format,
    /// A signal, or an exit status other than 0.
    Crash,
    /// No end within the timeout.
    Hang,
    /// Answers are missing.
    MissingOutput,
    /// More than the answers.
    ExtraOutput,
    /// The program kept printing.
    EndlessOutput,
}

impl Judgement {
    /// Whether an input was found on which the program fails.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Pass | Self::Inconclusive | Self::CompileError)
    }
}
