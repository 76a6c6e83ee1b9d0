use core::iter::FusedIterator;

use super::Solved;
use crate::{Error, MAX_SIZE, Plan};

/// Every amount that three jugs can measure, from the full jug's down to 0, each with its plan.
///
/// ```
/// let amounts: Vec<u64> = jugs::amounts([2, 4, 9])?.map(|plan| plan.answer().amount).collect();
/// assert_eq!(amounts, [9, 7, 5, 4, 3, 2, 0]);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn amounts(jugs: [u64; 3]) -> Result<Amounts, Error> {
    Error::check(jugs, 0, MAX_SIZE)?;
    Ok(Amounts { solved: Solved::new(jugs), target: Some(jugs[2]) })
}

/// The lazy iterator that [`amounts`] returns. Each amount takes O(1).
///
/// ```
/// let amounts = jugs::amounts([3, 5, 8])?;
/// assert_eq!(amounts.most_amounts(), 9);
/// assert!(amounts.clone().all(|plan| plan.pours() <= amounts.most_pours()));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Amounts {
    solved: Solved,
    target: Option<u64>,
}

impl Amounts {
    /// An upper bound on the length of the whole list, known without walking it.
    pub fn most_amounts(&self) -> u64 {
        // Each total shows two amounts: itself, and what it leaves in the full jug.
        (2 * self.most_totals()).min(self.solved.sizes[2] + 1)
    }

    /// An upper bound on the pours of any plan in the list.
    pub fn most_pours(&self) -> u64 {
        // A loop takes two pours from one total to the next, and repeats none.
        2 * self.most_totals()
    }

    fn most_totals(&self) -> u64 {
        self.solved.pattern.map(i128::from).most_totals() as u64
    }
}

impl Iterator for Amounts {
    type Item = Plan;

    fn next(&mut self) -> Option<Plan> {
        let plan = self.solved.cheapest_plan(self.target?);
        self.target = plan.answer().amount.checked_sub(1);
        Some(plan)
    }
}

impl FusedIterator for Amounts {}
