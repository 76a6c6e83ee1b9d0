//! Kinds of case that are tried side by side, and how many of each have passed.

use std::time::Duration;

use jugs_judge::Case;

/// How much of a source has passed.
#[derive(Clone)]
pub struct Tally {
    pub name: String,
    pub passed: u64,
    pub total: u64,
}

/// One kind of case.
pub struct Source {
    pub tally: Tally,
    cases: Box<dyn Iterator<Item = Case>>,
    undrawn: u64,
}

impl Source {
    pub fn new(
        name: impl Into<String>,
        total: u64,
        cases: impl Iterator<Item = Case> + 'static,
    ) -> Self {
        let tally = Tally { name: name.into(), passed: 0, total };
        Self { tally, cases: Box::new(cases), undrawn: total }
    }

    pub fn listed(name: impl Into<String>, cases: Vec<Case>) -> Self {
        Self::new(name, cases.len() as u64, cases.into_iter())
    }
}

pub struct Stage {
    pub sources: Vec<Source>,
    /// How long it runs, unless the user sets a time or a number of cases.
    pub usual_time: Duration,
}

/// Cases from a stage.
pub struct Draw {
    pub cases: Vec<Case>,
    /// How many each source gave.
    pub shares: Vec<u64>,
}

impl Stage {
    pub fn whole(source: Source) -> Self {
        Self { sources: vec![source], usual_time: Duration::MAX }
    }

    /// Up to `size` cases, evenly from the sources that have any left.
    pub fn draw(&mut self, size: usize) -> Draw {
        let (mut cases, mut shares) = (Vec::with_capacity(size), vec![0; self.sources.len()]);
        loop {
            let open = self.sources.iter().enumerate().filter(|(_, source)| source.undrawn > 0);
            let each = (size - cases.len()).div_ceil(open.clone().count().max(1));
            // The least used goes first, so that they take turns even in batches of one.
            let next = open.min_by_key(|(_, source)| source.tally.total - source.undrawn);
            let Some((index, _)) = next.filter(|_| each > 0) else { return Draw { cases, shares } };
            let source = &mut self.sources[index];
            let share = source.undrawn.min(each as u64);
            cases.extend(source.cases.by_ref().take(share as usize));
            source.undrawn -= share;
            shares[index] += share;
        }
    }

    pub fn count_as_passed(&mut self, shares: &[u64]) {
        for (source, share) in self.sources.iter_mut().zip(shares) {
            source.tally.passed += share;
        }
    }

    pub fn total(&self) -> u64 {
        self.sources.iter().map(|source| source.tally.total).sum()
    }
}
