//! Smaller numbers.

use std::{array, io};

use itertools::{Itertools, iproduct};
use jugs_judge::{Case, Domain};

use super::Shrinker;
use crate::batches::Batches;
use crate::phase::Phase;
use crate::suite::sweep;
use crate::tester::EarlyEnd;
use crate::trial::Failure;

/// The largest size up to which every case is tried, and the most files that they may fill.
const SWEEP: u64 = 20;
const SWEEP_FILES: u64 = 300;

impl Shrinker<'_, '_> {
    /// Lowers the numbers of each case for as long as the judgement stays the same.
    pub(super) fn lower_numbers(&mut self, mut failure: Failure) -> io::Result<Failure> {
        self.allow_turns(1);
        'lowered: loop {
            for (index, &case) in failure.cases().iter().enumerate() {
                for lower in lower_cases(self.domain, case) {
                    if !self.has_time() {
                        return Ok(failure);
                    }
                    let mut cases = failure.cases().to_vec();
                    cases[index] = lower;
                    let alike = self.fails(cases)?.filter(|found| found.is_like(&failure));
                    if let Some(found) = alike {
                        failure = found;
                        continue 'lowered;
                    }
                }
            }
            return Ok(failure);
        }
    }

    /// Failing cases are often far apart, so the smallest is sought among all the small ones.
    pub(super) fn sweep_below(&mut self, failure: Failure) -> io::Result<Failure> {
        if failure.trial.len() > 1 || failure.is_timed_out() {
            return Ok(failure);
        }
        let largest = failure.cases()[0].0.into_iter().fold(0, u64::max);
        let mut phase = Phase::whole(sweep(self.domain.up_to(largest.min(SWEEP))));
        self.allow_turns(1);
        let most_cases = SWEEP_FILES.saturating_mul(self.domain.most_cases as u64);
        let mut batches = Batches::new(failure.trial.judge, most_cases);
        match batches.run(&mut phase, self.tester, self.tester.give_up, |_, _| {}) {
            Err(EarlyEnd::Io(error)) => Err(error),
            Err(EarlyEnd::Failed(found)) if !found.is_hang() => {
                let found = self.shortest_prefix(*found)?;
                let alone = self.fails(vec![found.cases()[found.culprit()]])?;
                Ok(alone.filter(|alone| alone.is_like(&failure)).unwrap_or(failure))
            }
            Ok(()) | Err(EarlyEnd::Failed(_) | EarlyEnd::Unexplained { .. }) => Ok(failure),
        }
    }
}

/// Legal cases in which some of the numbers are lower, boldest first.
fn lower_cases(domain: Domain, case @ Case(numbers): Case) -> Vec<Case> {
    let changes: [fn(u64) -> u64; 6] = [
        |_| 1,
        |number| number / 16,
        |number| number / 2,
        |number| number - number / 8,
        |number| number.saturating_sub(2),
        |number| number - 1,
    ];
    // Numbers often have to move together, as in S = N + M, so every choice of them is tried.
    let lowered = iproduct!(changes, (1..1 << domain.width).rev()).map(|(change, chosen)| {
        let is_chosen = |at: usize| chosen >> at & 1 == 1;
        Case(array::from_fn(|at| if is_chosen(at) { change(numbers[at]) } else { numbers[at] }))
    });
    lowered.filter(|&new| domain.allows(new) && new != case).unique().collect()
}
