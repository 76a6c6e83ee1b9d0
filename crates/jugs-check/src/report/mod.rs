//! What a check found, in words or as JSON.

mod excerpt;
mod failure;
mod hints;
mod json;
mod summary;

use std::fmt::{self, Display};
use std::time::Duration;

use excerpt::Excerpt;

use crate::shrink::Finding;
use crate::stage::Tally;
use crate::tester::Record;
use crate::{OwnCase, Verdict};

/// What a check found. It serializes as the JSON of `jugs check --json`.
pub struct Report {
    pub(crate) outcome: Outcome,
    /// How many cases were tried, up to the first failure.
    pub(crate) cases: u64,
    /// Whether those were the user's own. If not, the first tally is the core's.
    pub(crate) is_own: bool,
    pub(crate) tallies: Vec<Tally>,
    pub(crate) record: Record,
    pub(crate) timeout: Duration,
}

pub enum Outcome {
    Passed,
    /// The core did not finish, and needs about so long.
    TooSlow {
        needs: Duration,
    },
    /// A run of so many cases was stopped, and the time ran out before that was explained.
    Unexplained {
        cases: usize,
    },
    /// What the compiler said.
    NotBuilt(String),
    Failed(Box<Blame>),
}

pub struct Blame {
    pub finding: Finding,
    /// The user's case that failed.
    pub own: Option<OwnCase>,
}

impl Report {
    /// The report on a source that a compiler refused with this message.
    pub fn compile_error(message: &[u8]) -> Self {
        let outcome = Outcome::NotBuilt(String::from_utf8_lossy(message).into());
        let (record, timeout) = (Record::default(), Duration::ZERO);
        Self { outcome, cases: 0, is_own: false, tallies: Vec::new(), record, timeout }
    }

    /// How the check came out.
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed => Verdict::Pass,
            Outcome::TooSlow { .. } | Outcome::Unexplained { .. } => Verdict::Inconclusive,
            Outcome::NotBuilt(_) => Verdict::CompileError,
            Outcome::Failed(blame) => blame.finding.failure.verdict,
        }
    }

    /// The failing input, if it is too long for the text to show whole.
    pub fn long_input(&self) -> Option<&str> {
        let Outcome::Failed(blame) = &self.outcome else { return None };
        let input = &*blame.finding.failure.trial.input;
        (input.lines().count() > failure::MOST_LINES).then_some(input)
    }

    /// The report in at most 40 lines. `saved` names the file that holds [`Self::long_input`].
    pub fn text(&self, saved: Option<&str>) -> impl Display {
        fmt::from_fn(move |f| match &self.outcome {
            Outcome::Passed => self.write_pass(f),
            &Outcome::TooSlow { needs } => self.write_too_slow(needs, f),
            &Outcome::Unexplained { cases } => self.write_unexplained(cases, f),
            Outcome::NotBuilt(message) => {
                write!(f, "Compile error.\n\n{}", Excerpt::message(message.as_bytes(), 24))
            }
            Outcome::Failed(blame) => self.write_failure(blame, saved, f),
        })
    }
}
