//! Tries cases on the program, and learns its pace so as to tell slow from stuck.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::program::{Limits, Program, Run};
use super::verdict::{Verdict, agreeing_lines};
use crate::judge::Case;
use crate::output::Text;

/// Output beyond the expected that counts as endless.
const FLOOD: usize = 4 << 20;

/// Cases, written out as the program reads them and as it should answer them.
#[derive(Clone)]
pub struct Trial<C> {
    pub cases: Vec<C>,
    pub input: Text,
    pub expected: Text,
}

impl<C: Case> Trial<C> {
    pub fn new(cases: Vec<C>) -> Self {
        let (mut input, mut expected) = (Text::default(), Text::default());
        C::FORMAT.write_opening(cases.len(), &mut input);
        C::write_lines(&cases, &mut input);
        C::FORMAT.write_closing(&mut input);
        C::write_answers(&cases, &mut expected);
        Self { cases, input, expected }
    }
}

/// A run that went wrong.
#[derive(Clone)]
pub struct Failure<C> {
    pub verdict: Verdict,
    pub trial: Trial<C>,
    pub run: Run,
}

impl<C> Failure<C> {
    pub fn cases(&self) -> &[C] {
        &self.trial.cases
    }

    /// The index of the first case whose answer is not as expected, or else of the last.
    pub fn first_difference(&self) -> usize {
        agreeing_lines(&self.run.stdout, self.trial.expected.bytes()).min(self.cases().len() - 1)
    }
}

/// How long passing runs have taken.
#[derive(Clone, Copy)]
struct Pace {
    /// The shortest run.
    start_up: Duration,
    /// The seconds for each case of the largest run, and its length.
    per_case: f64,
    cases: usize,
}

pub struct Tester {
    program: Program,
    /// How long a single case may take.
    pub timeout: Duration,
    /// Whether any run has printed anything.
    pub has_printed: bool,
    pace: Option<Pace>,
}

impl Tester {
    pub fn new(program: Program, timeout: Duration) -> Self {
        Self { program, timeout, has_printed: false, pace: None }
    }

    pub fn start_up(&self) -> Duration {
        self.pace.map_or(Duration::ZERO, |pace| pace.start_up)
    }

    /// The time after which a run looks stuck: several times what the pace so far predicts.
    pub fn patience(&self, cases: usize) -> Duration {
        let work = self.pace.map_or(0.0, |pace| pace.per_case * cases as f64);
        Duration::from_millis(250) + 4 * (self.start_up() + Duration::from_secs_f64(work))
    }

    /// Tries the cases. Output may be buffered, so a run that looks stuck tells nothing about where,
    /// and is tried again in halves, down to single cases with the whole timeout.
    pub fn test<C: Case>(&mut self, trial: &Trial<C>) -> Result<Option<Failure<C>>> {
        let cases = &trial.cases;
        if cases.len() == 1 {
            return self.attempt(trial, self.timeout);
        }
        let time = if self.pace.is_some() { self.patience(cases.len()) } else { self.timeout };
        let failure = self.attempt(trial, time)?;
        if failure.as_ref().is_none_or(|failure| failure.verdict != Verdict::Hang) {
            return Ok(failure);
        }
        let start = Instant::now();
        for half in cases.chunks(cases.len().div_ceil(2)) {
            if let Some(failure) = self.test(&Trial::new(half.to_vec()))? {
                return Ok(Some(failure));
            }
        }
        // Slow halves explain a slow whole. After quick ones, some case may hang only in company.
        match start.elapsed() {
            halves if 2 * halves > time => Ok(None),
            halves => self.attempt(trial, self.timeout + 10 * halves),
        }
    }

    /// Runs the program once.
    pub fn attempt<C: Case>(
        &mut self,
        trial: &Trial<C>,
        time: Duration,
    ) -> Result<Option<Failure<C>>> {
        let Trial { cases, input, expected } = trial;
        let limits = Limits { time, output: expected.bytes().len() + FLOOD };
        let run = self.program.run(input.bytes(), &limits)?;
        self.has_printed |= !run.stdout.is_empty();
        let Some(verdict) = Verdict::on(&run, expected.bytes()) else {
            self.learn(cases.len(), run.elapsed);
            return Ok(None);
        };
        Ok(Some(Failure { verdict, trial: trial.clone(), run }))
    }

    fn learn(&mut self, cases: usize, elapsed: Duration) {
        let this =
            Pace { start_up: elapsed, per_case: elapsed.as_secs_f64() / cases as f64, cases };
        let old = self.pace.unwrap_or(this);
        let largest = if cases >= old.cases { this } else { old };
        self.pace = Some(Pace { start_up: old.start_up.min(elapsed), ..largest });
    }
}
