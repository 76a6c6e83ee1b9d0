//! What the user asks of a check.

use std::time::Duration;

use jugs_judge::{Case, Domain};

/// How to check a program.
#[derive(Clone, Debug)]
pub struct CheckOptions {
    /// Which cases to try.
    pub choice: CaseChoice,
    /// More cases than the judge sends, if the program should answer those too.
    pub wider: Option<Domain>,
    /// Chooses the random cases.
    pub seed: u64,
    /// The CPU time that one case may take, the program's start-up included.
    pub timeout: Duration,
    /// Stop after about this long on the clock, even within the key cases.
    pub time: Option<Duration>,
    /// Stop after this many cases, even within the key cases.
    pub cases: Option<u64>,
}

impl Default for CheckOptions {
    fn default() -> Self {
        let timeout = Duration::from_secs(2);
        Self { choice: CaseChoice::Usual, wider: None, seed: 0, timeout, time: None, cases: None }
    }
}

/// Which cases to try. The *key cases* are the judge's sample, its traps and its extremes.
#[derive(Clone, Debug)]
pub enum CaseChoice {
    /// The key cases, then a few seconds of other cases.
    Usual,
    /// The key cases, then every case up to this size.
    Exhaustive(u64),
    /// Only these.
    Own(Vec<OwnCase>),
}

/// A case from the user's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnCase {
    /// Its line in that file.
    pub line: u64,
    /// Its numbers.
    pub case: Case,
}

/// Why a check cannot begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The judge could not send one of the user's cases.
    #[error("line {line}: the judge only sends {rule}")]
    Illegal {
        /// The case's line.
        line: u64,
        /// What the judge sends.
        rule: &'static str,
    },
    /// The user gave or allowed no cases.
    #[error("there are no cases to try")]
    NoCases,
    /// The size for trying every case is not one that the judge sends.
    #[error("the size for an exhaustive check must be from 1 to {limit}")]
    Size {
        /// The judge's largest number.
        limit: u64,
    },
}
