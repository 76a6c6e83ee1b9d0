//! Goes through the sets of jugs until the order is filled, or until that is hopeless.

use super::jug_set::JugSet;
use super::selection::Selection;
use super::shortage::{self, Coverage};
use super::targets::Targets;
use super::{Exercise, Order, OrderError, Watch};

/// Work is counted in states, which every platform counts alike. This much takes about a second.
const PATIENCE: u64 = 20_000_000;

/// About what it costs to begin a search.
const WORK_A_SET: u64 = 20;

/// The puzzles, in order of rising par.
pub fn puzzles(order: &Order, watch: Watch<'_>) -> Result<Vec<Exercise>, OrderError> {
    let (mut selection, mut coverage) = (Selection::new(order), Coverage::default());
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
        (tried, work) = (tried + 1, work + WORK_A_SET);
        // With a common divisor, a smaller set has the same puzzles to scale.
        if set.divisor() > 1 || !set.is_in_split() {
            continue;
        }
        let Some(mut targets) = Targets::of(&set, order, &mut work) else {
            coverage.passed_over = true;
            continue;
        };
        coverage.longest = coverage.longest.max(targets.longest);
        if selection.offer(&set, &mut targets) {
            (tried_at_last_pick, work_at_last_pick) = (tried, work);
        }
    }
    if selection.found() < order.count {
        return Err(shortage::of_solvable(order, selection.found(), coverage));
    }
    Ok(selection.finish())
}
