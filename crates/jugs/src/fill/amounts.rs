use core::iter::FusedIterator;

use super::planner::Planner;
use crate::{Error, MAX_SIZE, Measure, Plan, error};

/// Every amount that three jugs can measure, from the full jug's down to 0, each with its plan.
///
/// ```
/// let amounts: Vec<u64> = jugs::amounts([2, 4, 9])?.map(|plan| plan.answer().amount).collect();
/// assert_eq!(amounts, [9, 7, 5, 4, 3, 2, 0]);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn amounts(jugs: [u64; 3]) -> Result<Amounts, Error> {
    error::check(jugs, 0, MAX_SIZE)?;
    Ok(Amounts { planner: Planner::new(jugs), target: Some(jugs[2]) })
}

/// The amounts that take exactly so many moves and no fewer, in no set order.
///
/// There are at most twelve, and they are found without walking the others.
///
/// ```
/// assert!(jugs::amounts_taking([3, 5, 8], 6)?.eq([4]));
/// assert_eq!(jugs::amounts_taking([3, 5, 8], 7)?.count(), 0);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn amounts_taking(jugs: [u64; 3], pours: u64) -> Result<impl Iterator<Item = u64>, Error> {
    error::check(jugs, 0, MAX_SIZE)?;
    let planner = Planner::new(jugs);
    // Each shows at the end of some route of that length.
    let mut levels = [0; 12];
    let mut count = 0;
    let routes = planner.pattern.routes_lasting(planner.jugs(), pours);
    let ends = routes.map(|route| route.levels_after(pours));
    for level in ends.flat_map(|[in_a, in_b]| [in_a, in_b, jugs[2] - in_a - in_b]) {
        if !levels[..count].contains(&level) {
            levels[count] = level;
            count += 1;
        }
    }
    let takes_them = move |&level: &u64| planner.plan(level, Measure::Pours).pours() == pours;
    Ok(levels.into_iter().take(count).filter(takes_them))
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
    planner: Planner,
    target: Option<u64>,
}

impl Amounts {
    /// An upper bound on the length of the whole list, known without walking it.
    pub fn most_amounts(&self) -> u64 {
        // Each total shows two amounts: itself, and what it leaves in the full jug.
        (2 * self.planner.pattern.most_totals()).min(self.planner.sizes[2] + 1)
    }

    /// An upper bound on the moves of any plan in the list.
    pub fn most_pours(&self) -> u64 {
        // A loop takes two moves from one total to the next, and repeats none.
        2 * self.planner.pattern.most_totals()
    }
}

impl Iterator for Amounts {
    type Item = Plan<3>;

    fn next(&mut self) -> Option<Plan<3>> {
        let plan = self.planner.plan(self.target?, Measure::Litres);
        self.target = plan.answer().amount.checked_sub(1);
        Some(plan)
    }
}

impl FusedIterator for Amounts {}
