//! What a check found, in words or as JSON.

mod failure;
mod hints;
mod json;
mod snippet;
mod summary;

use std::fmt::{self, Display};
use std::time::Duration;

use crate::phase::Tried;
use crate::shrink::Shrunk;
use crate::tester::RunStats;
use crate::{Judgement, OwnCase};

/// A judge's compiler may be older than the user's, and accept what that one refuses.
const BUILD_IT_YOURSELF: &str = "If your judge accepts it, build it yourself and name it after `--`. \
    For old C++: `g++ -std=c++11 -O2 -o solution FILE`, then `-- ./solution`.";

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
    TooSlow {
        needs: Duration,
    },
    /// A run of so many cases was stopped, and the time ran out before that was explained.
    Unexplained {
        cases: usize,
    },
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
            Conclusion::TooSlow { .. } | Conclusion::Unexplained { .. } => Judgement::Inconclusive,
            Conclusion::NotBuilt(_) => Judgement::CompileError,
            Conclusion::Failed(shrunk, _) => shrunk.failure.judgement(),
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
            &Conclusion::TooSlow { needs } => self.write_too_slow(needs, f),
            &Conclusion::Unexplained { cases } => self.write_unexplained(cases, f),
            Conclusion::NotBuilt(message) => {
                writeln!(f, "Compile error.\n\n{}", snippet::message(message.as_bytes(), 24))?;
                writeln!(f, "{BUILD_IT_YOURSELF}")
            }
            Conclusion::Failed(shrunk, own) => self.write_failure(shrunk, *own, saved, f),
        })
    }
}
