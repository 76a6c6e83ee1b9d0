//! Kinds of case that are tried side by side, and how many of each have passed.

use jugs_judge::Case;

use crate::timer::Allowance;

/// How much of a supply has passed.
#[derive(Clone)]
pub struct Tried {
    pub name: String,
    pub passed: u64,
    pub total: u64,
}

/// One kind of case.
pub struct Supply {
    pub tried: Tried,
    cases: Box<dyn Iterator<Item = Case>>,
    undrawn: u64,
}

impl Supply {
    pub fn new(
        name: impl Into<String>,
        total: u64,
        cases: impl Iterator<Item = Case> + 'static,
    ) -> Self {
        let tried = Tried { name: name.into(), passed: 0, total };
        Self { tried, cases: Box::new(cases), undrawn: total }
    }

    pub fn listed(name: impl Into<String>, cases: Vec<Case>) -> Self {
        Self::new(name, cases.len() as u64, cases.into_iter())
    }
}

pub struct Section {
    pub supplies: Vec<Supply>,
    /// How long it runs, unless the user sets a time or a number of cases.
    pub allowance: Allowance,
}

/// Cases from a section.
pub struct Draw {
    pub cases: Vec<Case>,
    /// How many each supply gave.
    pub shares: Vec<u64>,
}

impl Section {
    pub fn whole(supply: Supply) -> Self {
        Self { supplies: vec![supply], allowance: Allowance::Unlimited }
    }

    /// Up to `size` cases, evenly from the supplies that have any left.
    pub fn draw(&mut self, size: usize) -> Draw {
        let (mut cases, mut shares) = (Vec::with_capacity(size), vec![0; self.supplies.len()]);
        loop {
            let open = self.supplies.iter().enumerate().filter(|(_, supply)| supply.undrawn > 0);
            let each = (size - cases.len()).div_ceil(open.clone().count().max(1));
            // The least used goes first, so that they take turns even in batches of one.
            let next = open.min_by_key(|(_, supply)| supply.tried.total - supply.undrawn);
            let Some((index, _)) = next.filter(|_| each > 0) else { return Draw { cases, shares } };
            let supply = &mut self.supplies[index];
            let share = supply.undrawn.min(each as u64);
            cases.extend(supply.cases.by_ref().take(share as usize));
            supply.undrawn -= share;
            shares[index] += share;
        }
    }

    pub fn count_as_passed(&mut self, shares: &[u64]) {
        for (supply, share) in self.supplies.iter_mut().zip(shares) {
            supply.tried.passed += share;
        }
    }

    pub fn total(&self) -> u64 {
        self.supplies.iter().map(|supply| supply.tried.total).sum()
    }
}
