//! Feeds cases to the program in batches that suit its pace.

use std::time::Duration;

use jugs_judge::Judge;

use crate::stage::{Draw, Stage};
use crate::tester::{Stop, Tester};
use crate::trial::Trial;

/// The largest batch where a case's output is one line, and where it is a plan.
const MOST_LINES: usize = 200_000;
const MOST_PLANS: usize = 500;

pub struct Feeder {
    judge: &'static Judge,
    /// How many cases have passed, and how many may.
    pub passed: u64,
    pub most_cases: u64,
    /// The time that they took.
    pub work: Duration,
    pub runs: u64,
    size: usize,
}

struct Batch {
    trial: Trial,
    shares: Vec<u64>,
}

impl Feeder {
    /// The first batch is as long as the judge's sample, so that the core's is that sample.
    pub fn new(judge: &'static Judge, most_cases: u64) -> Self {
        Self {
            judge,
            passed: 0,
            most_cases,
            work: Duration::ZERO,
            runs: 0,
            size: judge.sample.len(),
        }
    }

    pub fn largest_batch(&self) -> usize {
        let most =
            if self.judge.output == jugs_judge::Output::Line { MOST_LINES } else { MOST_PLANS };
        most.min(self.judge.domain.most_cases)
    }

    /// Runs a stage until its cases or the time are up. `progress` hears of each batch that passes.
    pub fn feed(
        &mut self,
        stage: &mut Stage,
        tester: &mut Tester<'_>,
        end: Duration,
        mut progress: impl FnMut(&Self, Duration),
    ) -> Result<(), Stop> {
        let mut ahead = None;
        while self.passed == 0 || tester.now() < end {
            let batch = ahead.take().unwrap_or_else(|| self.draw(stage, self.passed));
            let Some(Batch { trial, shares }) = batch else { break };
            let passed = self.passed + trial.len() as u64;
            // A quick program would wait on us, so its next batch is made while it runs.
            let work = tester.test(&trial, &mut || {
                ahead = (self.size == self.largest_batch()).then(|| self.draw(stage, passed));
            })?;
            stage.count_as_passed(&shares);
            (self.passed, self.work, self.runs) = (passed, self.work + work, self.runs + 1);
            let size = tester.pace.next_batch(trial.len(), work, end.saturating_sub(tester.now()));
            self.size = size.min(self.largest_batch());
            progress(self, tester.now());
        }
        Ok(())
    }

    fn draw(&self, stage: &mut Stage, position: u64) -> Option<Batch> {
        let size = (self.most_cases - position).min(self.size as u64);
        let Draw { cases, shares } = stage.draw(size as usize);
        (!cases.is_empty())
            .then(|| Batch { trial: Trial::new(self.judge, cases, position), shares })
    }
}
