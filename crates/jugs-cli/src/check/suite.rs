//! Feeds cases to the program in batches that grow to suit its pace.

use std::panic::resume_unwind;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::tester::{Failure, Tester, Trial};
use crate::judge::Case;

/// How long timed stages run when no budget is given.
const USUAL_TIME: Duration = Duration::from_secs(5);

/// About how long a batch should take.
const BATCH_TIME: Duration = Duration::from_millis(400);
const FIRST_BATCH: usize = 8;
const LARGEST_BATCH: usize = 200_000;

/// When to stop, if the cases have not run out.
#[derive(Clone, Copy)]
pub struct Budget {
    pub time: Option<Duration>,
    pub cases: Option<u64>,
}

/// How much of a source has passed.
#[derive(Clone)]
pub struct Tally {
    pub name: String,
    pub passed: u64,
    pub total: u64,
}

/// One kind of case.
pub struct Source<C> {
    tally: Tally,
    /// Appends so many more cases.
    draw: Box<Draw<C>>,
    undrawn: u64,
}

type Draw<C> = dyn FnMut(usize, &mut Vec<C>);

impl<C: Case> Source<C> {
    pub fn new(
        name: impl Into<String>,
        total: u64,
        mut cases: impl Iterator<Item = C> + 'static,
    ) -> Self {
        let draw =
            Box::new(move |count, batch: &mut Vec<C>| batch.extend(cases.by_ref().take(count)));
        Self { tally: Tally { name: name.into(), passed: 0, total }, draw, undrawn: total }
    }

    pub fn listed(name: impl Into<String>, cases: Vec<C>) -> Self {
        Self::new(name, cases.len() as u64, cases.into_iter())
    }
}

/// Sources that are tried side by side.
pub struct Stage<C> {
    sources: Vec<Source<C>>,
    /// When the stage is cut short, if no budget is given.
    usual_time: Option<Duration>,
}

impl<C> Stage<C> {
    pub fn whole(source: Source<C>) -> Self {
        Self { sources: vec![source], usual_time: None }
    }

    pub fn timed(sources: Vec<Source<C>>) -> Self {
        Self { sources, usual_time: Some(USUAL_TIME) }
    }
}

pub struct Suite<C> {
    stages: Vec<Stage<C>>,
    budget: Budget,
}

impl<C: Case> Suite<C> {
    pub fn new(stages: Vec<Stage<C>>, budget: Budget) -> Self {
        Self { stages, budget }
    }

    fn sources(&self) -> impl Iterator<Item = &Source<C>> {
        self.stages.iter().flat_map(|stage| &stage.sources)
    }

    pub fn tallies(&self) -> Vec<Tally> {
        self.sources().map(|source| source.tally.clone()).collect()
    }

    pub fn passed(&self) -> u64 {
        self.sources().map(|source| source.tally.passed).sum()
    }

    /// Runs up to the first failure. `progress` hears the part done, and the cases passed.
    pub fn run(
        &mut self,
        tester: &mut Tester,
        progress: impl Fn(f64, u64),
    ) -> Result<Option<Failure<C>>> {
        let start = Instant::now();
        let total: u64 = self.sources().map(|source| source.tally.total).sum();
        let most_cases = self.budget.cases.unwrap_or(total).min(total);
        let (mut passed, mut size) = (0, FIRST_BATCH);
        for Stage { sources, usual_time } in &mut self.stages {
            let usual_time = usual_time.filter(|_| self.budget.cases.is_none());
            let time = self.budget.time.or(usual_time).unwrap_or(Duration::MAX);
            let mut ahead = None;
            while passed == 0 || start.elapsed() < time {
                let Batch { trial, shares } =
                    ahead.unwrap_or_else(|| Batch::draw(sources, size, most_cases - passed));
                let batch = &trial.cases;
                if batch.is_empty() {
                    break;
                }
                let batch_start = Instant::now();
                // A quick program would wait on us, so its next batch is made while it runs.
                let failure;
                (failure, ahead) = thread::scope(|scope| {
                    let test = scope.spawn(|| tester.test(&trial));
                    let allowed = most_cases - passed - batch.len() as u64;
                    let ahead =
                        (size == LARGEST_BATCH).then(|| Batch::draw(sources, size, allowed));
                    (test.join().unwrap_or_else(|panic| resume_unwind(panic)), ahead)
                });
                if let Some(failure) = failure? {
                    return Ok(Some(failure));
                }
                for (source, share) in sources.iter_mut().zip(shares) {
                    source.tally.passed += share as u64;
                }
                passed += batch.len() as u64;
                let by_time = start.elapsed().div_duration_f64(time);
                progress(by_time.max(passed as f64 / most_cases as f64), passed);

                // A program that is slow to start gets longer batches, so that it also gets cases.
                let aim =
                    BATCH_TIME.max(3 * tester.start_up()).min(time.saturating_sub(start.elapsed()));
                let growth = aim.div_duration_f64(batch_start.elapsed()).min(8.0);
                size = ((batch.len() as f64 * growth) as usize).clamp(FIRST_BATCH, LARGEST_BATCH);
            }
        }
        Ok(None)
    }
}

struct Batch<C> {
    trial: Trial<C>,
    /// How many cases each source gave.
    shares: Vec<usize>,
}

impl<C: Case> Batch<C> {
    /// Up to `size` cases and no more than `allowed`, evenly from the sources that have any left.
    fn draw(sources: &mut [Source<C>], size: usize, allowed: u64) -> Self {
        let size = allowed.min(size as u64) as usize;
        let each = size.div_ceil(sources.iter().filter(|source| source.undrawn > 0).count().max(1));
        let mut cases = Vec::with_capacity(size);
        let share = |source: &mut Source<C>| {
            let share = source.undrawn.min(each.min(size - cases.len()) as u64) as usize;
            source.undrawn -= share as u64;
            (source.draw)(share, &mut cases);
            share
        };
        let shares = sources.iter_mut().map(share).collect();
        Self { trial: Trial::new(cases), shares }
    }
}
