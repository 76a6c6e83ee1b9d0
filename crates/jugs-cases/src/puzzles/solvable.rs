//! Goes through the sets of jugs until the order is filled, or until that is hopeless.

use super::jug_set::{Choice, JugSet, targets_by_jugs};
use super::selection::Selection;
use super::shortage::{self, Coverage};
use super::targets::{Target, Targets};
use super::{Order, Result, Watch};

/// Work is counted in states, which every platform counts alike. This much takes about a second.
const PATIENCE: u64 = 20_000_000;

/// About what it costs to begin a search.
const WORK_A_SET: u64 = 20;

/// Takes out those targets of some jugs that are not wanted, and adds its own work to the count.
pub type Filter<'a> = &'a mut dyn FnMut(&[u64], &mut Vec<Target>, &mut u64);

/// As many of an order's puzzles as turned up, in order of rising par.
pub struct Found {
    pub choices: Vec<Choice>,
    coverage: Coverage,
}

/// All the order's solvable puzzles, apart from the twins of its impossible ones.
pub fn choose(order: &Order, twins: &[Choice], watch: Watch<'_>) -> Result<Vec<Choice>> {
    let wanted = Order { count: order.count - order.impossible - twins.len(), ..order.clone() };
    let taken = targets_by_jugs(twins);
    let mut filter = |sizes: &[u64], targets: &mut Vec<Target>, _: &mut u64| {
        if let Some(taken) = taken.get(sizes) {
            targets.retain(|target| !taken.contains(&target.amount));
        }
    };
    let Found { choices, coverage } = find(&wanted, &mut filter, watch)?;
    if choices.len() < wanted.count {
        return Err(shortage::of_solvable(order, twins.len() + choices.len(), coverage));
    }
    Ok(choices)
}

/// Looks for the order's whole count of solvable puzzles.
pub fn find(order: &Order, filter: Filter<'_>, watch: Watch<'_>) -> Result<Found> {
    let mut selection = Selection::new(order);
    let mut coverage = Coverage::default();
    let (mut tried, mut work) = (0, 0);
    let (mut tried_at_last_pick, mut work_at_last_pick) = (0, 0);
    for set in JugSet::shuffled(order, order.seed) {
        let is_stalled =
            work - work_at_last_pick > PATIENCE / 20 && tried - tried_at_last_pick > 10;
        if selection.is_full() || is_stalled && selection.found() >= order.count {
            break;
        }
        // At the rate so far, even all the sets would not be enough.
        let foreseen = selection.found() as u128 * u128::from(JugSet::count(order)) / tried.max(1);
        if work > PATIENCE && foreseen < order.count as u128 {
            coverage.gave_up = true;
            break;
        }
        watch(selection.picked(), work)?;
        tried += 1;
        work += WORK_A_SET;
        // With a common divisor, a smaller set has the same puzzles to scale.
        if set.divisor() > 1 || !set.is_in_split() {
            continue;
        }
        let Some(mut targets) = Targets::of(&set, order, &mut work) else {
            coverage.passed_over = true;
            continue;
        };
        coverage.longest = coverage.longest.max(targets.longest);
        filter(&set.sizes, &mut targets.list, &mut work);
        if selection.offer(&set, &mut targets) {
            (tried_at_last_pick, work_at_last_pick) = (tried, work);
        }
    }
    Ok(Found { choices: selection.finish(), coverage })
}
