//! What the judges of two jugs and a tap share. A case is the two sizes and the target.

use jugs::tap::{self, Goal, Measure, Place, Plan};
use jugs_cases::permutation;
use jugs_kit::Printer;

use crate::recipes::Cost;
use crate::{Case, Domain, Error};

/// The longest plan that is printed.
const MOST_MOVES: u64 = 10_000_000;

/// A judge's words for the six moves.
pub struct Moves {
    pub fill: [&'static str; 2],
    pub empty: [&'static str; 2],
    /// By the jug that is poured from.
    pub pour: [&'static str; 2],
}

impl Moves {
    pub fn write(&self, plan: Plan, out: &mut Printer<'_>) -> Result<(), Error> {
        for tap::Move { from, to, .. } in plan {
            out.put(match (from, to) {
                (Place::Jug(jug), Place::Jug(_)) => self.pour[jug],
                (Place::Jug(jug), _) => self.empty[jug],
                _ => self.fill[usize::from(to == Place::Jug(1))],
            });
            out.put("\n").spill()?;
        }
        Ok(())
    }
}

/// The shortest plan for the case at `index`, if it is short enough to print.
pub fn plan(index: usize, Case([a, b, ..]): Case, goal: Goal) -> Result<Option<Plan>, Error> {
    let plan = tap::plan([a, b], [0, 0], goal, Measure::Pours)
        .map_err(|error| Error::refused(index, error))?;
    match plan.as_ref().map(Plan::pours) {
        Some(moves) if moves > MOST_MOVES => Err(Error::refused(
            index,
            format_args!("the plan has {moves} moves, above the limit of {MOST_MOVES}"),
        )),
        _ => Ok(plan),
    }
}

pub const COST: Cost = Cost {
    of: cost,
    cases: |moves, domain, seed| Box::new(costing(moves, domain, seed)),
    is_shown: |_| true,
};

/// The fewest moves for a legal case, or 0 if no plan exists.
pub fn cost(Case([a, b, target, _]): Case) -> u64 {
    tap::fewest_pours([a, b], target).expect("the case is legal").unwrap_or(0)
}

/// Every case that takes so many moves. Those are rare, so they are worked out and not sought.
fn costing(moves: u64, domain: Domain, seed: u64) -> impl Iterator<Item = Case> {
    // The shorter way round has at most a + b moves. After the first, only pouring measures.
    let least = moves.saturating_sub(domain.largest).max(1);
    let is_possible = moves == 1 || moves > 0 && moves.is_multiple_of(2);
    let span = if is_possible { (domain.largest + 1).saturating_sub(least) } else { 0 };
    permutation(span * span, seed).flat_map(move |index| {
        let (a, b) = (least + index / span, least + index % span);
        // Every second move of a loop adds its leading jug to the total, modulo a + b.
        let totals = [a, b].map(|lead| moves.div_ceil(2) * lead % (a + b));
        let held = totals.map(|total| [0, a, b].map(|full| total.saturating_sub(full)));
        let mut targets = held.as_flattened().to_vec();
        targets.sort_unstable();
        targets.dedup();
        let cases = targets.into_iter().map(move |target| Case([a, b, target, 0]));
        cases.filter(move |&case| a + b >= moves && domain.allows(case) && cost(case) == moves)
    })
}

pub fn traps(domain: Domain) -> Vec<Case> {
    let (max, most, half) = (domain.largest, domain.largest - 1, domain.largest / 2);
    let traps = [
        // Each loop is the shorter for one of these.
        [2, 5, 3],
        [2, 5, 4],
        [5, 3, 4],
        [3, 5, 1],
        // One move is enough.
        [2, 3, 3],
        [2, 3, 2],
        [1, 1, 1],
        // A common divisor, and a target that only both jugs together hold.
        [4, 6, 3],
        [6, 10, 8],
        [4, 4, 2],
        [2, 3, 5],
        // The costliest answers.
        [most, max, half],
        [max, most, half],
        [1, max, half],
        // The edges.
        [1, max, most],
        [most, max, max],
        [max, 1, max],
        [max, max, max],
        [max, max, 1],
        [1, 1, max],
    ];
    traps.map(|[a, b, c]| Case([a, b, c, 0])).into_iter().filter(|&c| domain.allows(c)).collect()
}
