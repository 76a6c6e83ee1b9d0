//! Kinds of case that are tried side by side.

use jugs_judge::Case;

use crate::timer::Allowance;

/// One kind of case.
pub struct Supply {
    pub tried: Tried,
    cases: Box<dyn Iterator<Item = Case>>,
}

/// How much of a supply has been sent.
pub struct Tried {
    pub name: String,
    pub sent: u64,
    pub total: u64,
}

impl Supply {
    pub fn new(name: &str, total: u64, cases: impl Iterator<Item = Case> + 'static) -> Self {
        Self { tried: Tried { name: name.into(), sent: 0, total }, cases: Box::new(cases) }
    }

    pub fn listed(name: &str, cases: Vec<Case>) -> Self {
        Self::new(name, cases.len() as u64, cases.into_iter())
    }
}

pub struct Section {
    pub supplies: Vec<Supply>,
    /// How long it runs, unless the user sets a time or a number of cases.
    pub allowance: Allowance,
}

impl Section {
    pub fn whole(supply: Supply) -> Self {
        Self { supplies: vec![supply], allowance: Allowance::Unlimited }
    }

    /// Up to `size` cases, evenly from the supplies that have any left.
    pub fn draw(&mut self, size: usize) -> Vec<Case> {
        let mut cases = Vec::with_capacity(size);
        loop {
            let open: Vec<_> =
                self.supplies.iter_mut().filter(|it| it.tried.sent < it.tried.total).collect();
            let each = (size - cases.len()).div_ceil(open.len().max(1));
            // The least used goes first, so that they take turns even in batches of one.
            let next = open.into_iter().min_by_key(|supply| supply.tried.sent);
            let Some(supply) = next.filter(|_| each > 0) else { return cases };
            let share = (supply.tried.total - supply.tried.sent).min(each as u64);
            cases.extend(supply.cases.by_ref().take(share as usize));
            supply.tried.sent += share;
        }
    }

    pub fn total(&self) -> u64 {
        self.supplies.iter().map(|supply| supply.tried.total).sum()
    }
}
