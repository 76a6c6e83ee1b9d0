//! Puzzles that have no solution, though the target fits a jug.

use jugs_core::Goal;
use num_integer::gcd;

use super::jug_set::{JugSet, puzzle};
use super::{Exercise, Order, OrderError, Watch, shortage};
use crate::permutation;

/// The most states to search for an amount that is out of reach.
const MOST_STATES: u64 = 20_000;

/// Adds them at places that the seed decides, and keeps the others in their order.
pub fn add_to(
    exercises: &mut Vec<Exercise>,
    order: &Order,
    watch: Watch<'_>,
) -> Result<(), OrderError> {
    let set = |it: &Unreachable| JugSet::numbered(order, it.set);
    let chosen = choose(order, &mut |found, work| watch(exercises.len() + found, work))?;
    let with_divisor = chosen.iter().filter(|it| set(it).divisor() > 1).count();
    scale_some(exercises, with_divisor, order);

    let mut is_impossible = vec![false; order.count];
    let places = permutation(order.count as u64, order.seed).take(order.impossible);
    places.for_each(|place| is_impossible[place as usize] = true);
    let mut solvable = std::mem::take(exercises).into_iter();
    let mut impossible =
        chosen.iter().map(|it| Exercise { puzzle: set(it).puzzle(it.target), par: None });
    let next = |is_impossible| if is_impossible { impossible.next() } else { solvable.next() };
    exercises.reserve_exact(order.count);
    exercises.extend(is_impossible.into_iter().filter_map(next));
    Ok(())
}

/// A set of jugs by its number, and a target that it cannot measure.
struct Unreachable {
    set: u64,
    target: u64,
}

/// For variety, a set gives a second puzzle only when all have given one.
fn choose(order: &Order, watch: Watch<'_>) -> Result<Vec<Unreachable>, OrderError> {
    let (mut chosen, mut spare, mut work) = (Vec::new(), Vec::new(), 0);
    // Another seed, or these would be the sets of the solvable puzzles again.
    for set in
        JugSet::shuffled(order, !order.seed).filter(|set| set.is_in_split() && !set.is_dull())
    {
        if chosen.len() == order.impossible {
            break;
        }
        watch(chosen.len(), work)?;
        let choice = |target| Unreachable { set: set.number, target };
        let mut choices = out_of_reach(&set, &mut work).map(choice);
        chosen.extend(choices.next());
        spare.extend(choices.take(order.impossible - spare.len()));
    }
    chosen.append(&mut spare);
    if chosen.len() < order.impossible {
        return Err(shortage::of_impossible(order, chosen.len()));
    }
    chosen.truncate(order.impossible);
    Ok(chosen)
}

/// Targets that the jugs cannot measure, each in lowest terms with the sizes.
fn out_of_reach(set: &JugSet<'_>, work: &mut u64) -> impl Iterator<Item = u64> + use<> {
    let (divisor, puzzle) = (set.divisor(), set.puzzle(0).max_states(MOST_STATES));
    // With a tap, only a common divisor forbids an amount.
    let needs_search = divisor == 1 && !puzzle.has_tap();
    let explored = needs_search.then(|| puzzle.explore(u64::MAX).ok()).flatten();
    *work += explored.as_ref().map_or(u64::from(needs_search) * MOST_STATES, |it| it.state_count());

    let largest = set.sizes.iter().copied().fold(0, u64::max);
    let candidates = if divisor > 1 || explored.is_some() { largest } else { 0 };
    permutation(candidates, set.seed()).filter(move |&target| match &explored {
        Some(explored) => explored.pours_to(target).is_none(),
        None => gcd(target, divisor) == 1,
    })
}

/// Gives so many solvable puzzles a common divisor too, as far as the largest size allows. Without
/// that, the sizes alone would tell which puzzles are impossible.
fn scale_some(exercises: &mut [Exercise], mut count: usize, order: &Order) {
    for index in permutation(exercises.len() as u64, !order.seed) {
        let old = &mut exercises[index as usize].puzzle;
        let most = order.max_size / old.sizes().iter().copied().fold(1, u64::max);
        if let (1.., 2.., &Goal::Amount(target)) = (count, most, old.goal()) {
            let sizes: Vec<_> = old.sizes().iter().map(|size| size * most).collect();
            *old = puzzle(&sizes, target * most, order);
            count -= 1;
        }
    }
}
