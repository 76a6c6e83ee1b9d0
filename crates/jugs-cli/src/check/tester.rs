//! Tries cases on the program, and learns its pace so as to tell slow from stuck.

use std::time::Duration;

use anyhow::Result;

use super::program::{Limits, Program, Run};
use super::verdict::{Verdict, agreeing_lines};
use crate::judge::Case;
use crate::output::Text;

/// Output beyond the expected that counts as endless.
const FLOOD: usize = 4 << 20;

/// A run this short that times out, though its parts pass, is given the full time for each case.
const SHORT_RUN: usize = 4;

/// A run that went wrong.
pub struct Failure<C> {
    pub verdict: Verdict,
    pub cases: Vec<C>,
    pub expected: Text,
    pub run: Run,
}

impl<C> Failure<C> {
    /// The index of the first case whose answer is not as expected, or else of the last.
    pub fn culprit(&self) -> usize {
        agreeing_lines(&self.run.stdout, self.expected.bytes()).min(self.cases.len() - 1)
    }
}

/// How long passing runs have taken.
#[derive(Clone, Copy)]
pub struct Pace {
    /// The shortest run.
    pub start_up: Duration,
    /// The seconds for each case of the largest run, and its length.
    per_case: f64,
    cases: usize,
}

pub struct Tester {
    program: Program,
    /// How long a single case may take.
    timeout: Duration,
    pace: Option<Pace>,
    retried: u64,
}

impl Tester {
    pub fn new(program: Program, timeout: Duration) -> Self {
        Self { program, timeout, pace: None, retried: 0 }
    }

    pub fn pace(&self) -> Option<Pace> {
        self.pace
    }

    /// How many runs took too long whole, and passed in parts.
    pub fn retried(&self) -> u64 {
        self.retried
    }

    /// The time after which a run has surely hung: the timeout for each of its cases.
    pub fn full_time(&self, cases: usize) -> Duration {
        self.timeout * cases.min(SHORT_RUN) as u32
            + self.usual_time(cases.saturating_sub(SHORT_RUN))
    }

    /// The time after which a run looks stuck, going by the pace so far.
    pub fn patience(&self, cases: usize) -> Duration {
        let start_up = self.pace.map_or(Duration::ZERO, |pace| pace.start_up);
        Duration::from_millis(250) + 4 * start_up + self.usual_time(cases)
    }

    /// Several times what so many cases should take.
    fn usual_time(&self, cases: usize) -> Duration {
        Duration::from_secs_f64(self.pace.map_or(0.0, |pace| 4.0 * pace.per_case * cases as f64))
    }

    /// Tries the cases. A run that looks stuck is tried again in halves, since output may be
    /// buffered and only a single case can show a hang.
    pub fn test<C: Case>(&mut self, cases: &[C]) -> Result<Option<Failure<C>>> {
        let is_judged = cases.len() == 1;
        let time = if is_judged || self.pace.is_none() {
            self.timeout
        } else {
            self.patience(cases.len())
        };
        let failure = self.attempt(cases, time)?;
        if is_judged || failure.as_ref().is_none_or(|failure| failure.verdict != Verdict::Hang) {
            return Ok(failure);
        }
        for half in cases.chunks(cases.len().div_ceil(2)) {
            if let Some(failure) = self.test(half)? {
                return Ok(Some(failure));
            }
        }
        if cases.len() <= SHORT_RUN {
            return self.attempt(cases, self.full_time(cases.len()));
        }
        self.retried += 1;
        Ok(None)
    }

    /// Runs the program once.
    pub fn attempt<C: Case>(&mut self, cases: &[C], time: Duration) -> Result<Option<Failure<C>>> {
        let mut expected = Text::default();
        C::write_answers(cases, &mut expected);
        let limits = Limits { time, output: expected.bytes().len() + FLOOD };
        let run = self.program.run(C::file(cases).bytes(), &limits)?;
        let Some(verdict) = Verdict::on(&run, expected.bytes()) else {
            self.learn(cases.len(), run.elapsed);
            return Ok(None);
        };
        Ok(Some(Failure { verdict, cases: cases.to_vec(), expected, run }))
    }

    fn learn(&mut self, cases: usize, elapsed: Duration) {
        let this =
            Pace { start_up: elapsed, per_case: elapsed.as_secs_f64() / cases as f64, cases };
        let old = self.pace.unwrap_or(this);
        let largest = if cases >= old.cases { this } else { old };
        self.pace = Some(Pace { start_up: old.start_up.min(elapsed), ..largest });
    }
}
