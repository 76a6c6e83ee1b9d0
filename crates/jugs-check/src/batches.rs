//! Sends cases to the program in batches that suit its pace.

use jugs_judge::{Judge, Output};

use crate::phase::Phase;
use crate::tester::{EarlyEnd, Tester};
use crate::timer::Timer;
use crate::trial::Trial;

/// The largest batch where a case's output is one line, and where it is a plan.
const MOST_LINES: usize = 200_000;
const MOST_PLANS: usize = 500;

pub struct Batches {
    judge: &'static Judge,
    /// How many cases have passed, and how many may.
    pub passed: u64,
    pub most_cases: u64,
    /// The length of the next one. Its fraction is carried over, so that slow growth adds up.
    size: f64,
}

impl Batches {
    /// The first is as long as the judge's sample, with which the key cases begin.
    pub fn new(judge: &'static Judge, most_cases: u64) -> Self {
        let size = judge.sample.len() as f64;
        Self { judge, passed: 0, most_cases, size }
    }

    /// Runs a phase until its cases or the time are up. After each batch, `progress` hears how many
    /// cases have passed, and how much of the time is used.
    pub fn run(
        &mut self,
        phase: &mut Phase,
        tester: &mut Tester<'_>,
        timer: Timer,
        mut progress: impl FnMut(u64, f64),
    ) -> Result<(), EarlyEnd> {
        let largest = if self.judge.output == Output::Line { MOST_LINES } else { MOST_PLANS };
        let largest = largest.min(self.judge.domain.most_cases) as f64;
        while self.passed == 0 || tester.has_time(timer) {
            let size = (self.most_cases - self.passed).min(self.size as u64);
            let cases = phase.draw(size as usize);
            if cases.is_empty() {
                break;
            }
            let trial = Trial::new(self.judge, cases, self.passed);
            let time = tester.test(&trial)?;
            self.passed += trial.len() as u64;
            // The fraction adds a case that a slow program may not finish within the timeout.
            let carried = if tester.has_time_to_explain() { self.size.fract() } else { 0.0 };
            let size = trial.len() as f64 * tester.pace.growth(time) + carried;
            self.size = size.clamp(1.0, largest);
            progress(self.passed, tester.used(timer));
        }
        Ok(())
    }
}
