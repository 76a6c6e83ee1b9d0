//! The parts of a check, and the kinds of case that each tries.

use jugs_judge::Case;

use crate::timer::TimeLimit;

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
