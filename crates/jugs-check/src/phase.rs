//! The parts of a check, the kinds of case that each tries, and the batches in which those are sent.

use jugs_judge::{Case, Judge, Output};

use crate::pace::{TimeLimit, Timer};
use crate::tester::{EarlyEnd, Tester};
use crate::trial::Trial;

/// One kind of case.
pub struct CaseSource {
    pub tried: Tried,
    cases: Box<dyn Iterator<Item = Case>>,
}

/// How much of a source has been sent.
pub struct Tried {
    pub name: String,
    pub sent: u64,
    pub total: u64,
}

impl CaseSource {
    pub fn new(name: &str, total: u64, cases: impl Iterator<Item = Case> + 'static) -> Self {
        Self { tried: Tried { name: name.into(), sent: 0, total }, cases: Box::new(cases) }
    }

    pub fn listed(name: &str, cases: Vec<Case>) -> Self {
        Self::new(name, cases.len() as u64, cases.into_iter())
    }
}

/// A part of a check, whose sources take turns.
pub struct Phase {
    pub sources: Vec<CaseSource>,
    /// How long it runs, unless the user sets a time or a number of cases.
    pub limit: TimeLimit,
}

impl Phase {
    pub fn whole(source: CaseSource) -> Self {
        Self { sources: vec![source], limit: TimeLimit::NONE }
    }

    /// Up to `size` cases, evenly from the sources that have any left.
    pub fn draw(&mut self, size: usize) -> Vec<Case> {
        let mut cases = Vec::with_capacity(size);
        loop {
            let open: Vec<_> =
                self.sources.iter_mut().filter(|it| it.tried.sent < it.tried.total).collect();
            let each = (size - cases.len()).div_ceil(open.len().max(1));
            // The least used goes first, so that they take turns even in batches of one.
            let next = open.into_iter().min_by_key(|source| source.tried.sent);
            let Some(source) = next.filter(|_| each > 0) else { return cases };
            let share = (source.tried.total - source.tried.sent).min(each as u64);
            cases.extend(source.cases.by_ref().take(share as usize));
            source.tried.sent += share;
        }
    }

    pub fn total(&self) -> u64 {
        self.sources.iter().map(|source| source.tried.total).sum()
    }
}

/// The largest batch where a case's output is one line, and where it is a plan.
const MOST_LINES: usize = 200_000;
const MOST_PLANS: usize = 500;

/// Sends cases to the program in batches that suit its pace.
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
            let size = trial.len() as f64 * tester.pace.growth(time) + self.size.fract();
            self.size = size.clamp(1.0, largest);
            progress(self.passed, tester.used(timer));
        }
        Ok(())
    }
}
