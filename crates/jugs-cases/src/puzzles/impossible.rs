//! Orders with puzzles that have no solution, though the target fits a jug.
//!
//! Only some jugs have such a target: with a tap, those with a common divisor. So that such jugs do
//! not always mean "no solution", each impossible puzzle has a *twin*, a solvable puzzle with the
//! very same jugs.

use std::collections::HashMap;

use itertools::Itertools;
use num_integer::gcd;

use super::jug_set::{Choice, JugSet, puzzle, targets_by_jugs};
use super::targets::Target;
use super::{Order, Result, Watch, shortage, solvable};
use crate::{permutation, shuffled};

/// The most states to search for an amount that is out of reach.
const MOST_STATES: u64 = 20_000;

/// All the order's puzzles. The twins come first, since only some jugs will do for them.
pub fn choose(order: &Order, watch: Watch<'_>) -> Result<Vec<Choice>> {
    let mut twins = twins(order, watch)?;
    let watch_others = &mut |found, work| watch(twins.len() + found, work);
    let mut solvable = solvable::choose(order, &twins, watch_others)?;
    let so_far = twins.len() + solvable.len();
    let mut work = 0;
    for twin in &mut twins {
        watch(so_far, work)?;
        let factor = factor(&twin.sizes, order, &mut work);
        twin.sizes.iter_mut().for_each(|size| *size *= factor);
        twin.target *= factor;
    }
    let impossible = impossible(order, &twins, &mut |found, work| watch(so_far + found, work))?;
    solvable.append(&mut twins);
    Ok(mixed(solvable, impossible, order))
}

/// The solvable puzzles by rising par, with the twins and the impossible ones at random among them.
fn mixed(solvable: Vec<Choice>, impossible: Vec<Choice>, order: &Order) -> Vec<Choice> {
    let lots = permutation(solvable.len() as u64, !order.seed);
    let solvable = lots.zip(solvable).sorted_by_key(|(lot, choice)| (choice.par, *lot));
    let mut solvable = solvable.map(|(_, choice)| choice);

    let places = permutation(order.count as u64, order.seed);
    let mut impossible: HashMap<u64, Choice> = places.zip(impossible).collect();
    let at_place = |place| impossible.remove(&place).or_else(|| solvable.next());
    (0..order.count as u64).filter_map(at_place).collect()
}

/// The twins in lowest terms. No jugs have more of them than they have targets out of reach.
fn twins(order: &Order, watch: Watch<'_>) -> Result<Vec<Choice>> {
    let wanted = Order {
        count: order.impossible.min(order.count - order.impossible),
        // With a tap, the jugs must leave room to be scaled up.
        max_size: if order.tap { order.max_size / 2 } else { order.max_size },
        // Or the other solvable puzzles would begin with the same jugs.
        seed: !order.seed,
        ..order.clone()
    };
    let mut filter = |sizes: &[u64], targets: &mut Vec<Target>, work: &mut u64| {
        if !targets.is_empty() {
            let factor = factor(sizes, order, work);
            let sizes = Vec::from_iter(sizes.iter().map(|size| size * factor));
            let room = out_of_reach(&sizes, order, work).take(targets.len()).count();
            *targets = shuffled(targets, order.seed);
            targets.truncate(room);
        }
    };
    let twins = solvable::find(&wanted, &mut filter, watch)?.choices;
    if twins.len() < wanted.count {
        return Err(shortage::of_twins(order, twins.len()));
    }
    Ok(twins)
}

/// What to multiply some sizes by, so that a target is out of their reach: 1 if one is already.
fn factor(sizes: &[u64], order: &Order, work: &mut u64) -> u64 {
    match out_of_reach(sizes, order, work).next() {
        Some(_) => 1,
        None => order.max_size / sizes.iter().copied().fold(1, u64::max),
    }
}

/// They use the twins' jugs. Only if they outnumber the twins can those run out of targets, and then
/// other jugs come in.
fn impossible(order: &Order, twins: &[Choice], watch: Watch<'_>) -> Result<Vec<Choice>> {
    let mut chosen = Vec::new();
    let of_twins = targets_by_jugs(twins);
    let each = order.impossible / twins.len().max(1);
    let shares = of_twins.iter().map(|(sizes, targets)| (sizes.to_vec(), each * targets.len()));
    take_shares(shares, &mut chosen, order, watch)?;

    let sets = JugSet::shuffled(order, !order.seed).filter(|it| it.is_in_split() && !it.is_dull());
    let unused = sets.map(|set| set.sizes).filter(|sizes| !of_twins.contains_key(&sizes[..]));
    take_shares(unused.map(|sizes| (sizes, 1)), &mut chosen, order, watch)?;
    if chosen.len() < order.impossible {
        return Err(shortage::of_impossible(order, chosen.len()));
    }
    Ok(chosen)
}

/// Adds each set's share of impossible puzzles, and then any more that it has, until there are enough.
fn take_shares(
    shares: impl Iterator<Item = (Vec<u64>, usize)>,
    chosen: &mut Vec<Choice>,
    order: &Order,
    watch: Watch<'_>,
) -> Result {
    let mut spare = Vec::new();
    let mut work = 0;
    for (sizes, share) in shares {
        if chosen.len() == order.impossible {
            break;
        }
        watch(chosen.len(), work)?;
        let choice = |target| Choice { sizes: sizes.clone(), target, par: None };
        let mut choices = out_of_reach(&sizes, order, &mut work).map(choice);
        chosen.extend(choices.by_ref().take(share));
        spare.extend(choices.take(order.impossible - spare.len()));
    }
    chosen.append(&mut spare);
    chosen.truncate(order.impossible);
    Ok(())
}

/// Targets that the jugs cannot measure, each in lowest terms with the sizes.
fn out_of_reach(sizes: &[u64], order: &Order, work: &mut u64) -> impl Iterator<Item = u64> + use<> {
    let divisor = sizes.iter().copied().fold(0, gcd);
    // With a tap, only a common divisor forbids an amount.
    let needs_search = divisor == 1 && !order.tap;
    let search = || puzzle(sizes, 0, order).max_states(MOST_STATES).explore(u64::MAX).ok();
    let explored = needs_search.then(search).flatten();
    *work += explored.as_ref().map_or(u64::from(needs_search) * MOST_STATES, |it| it.state_count());

    let largest = sizes.iter().copied().fold(0, u64::max);
    let candidates = if divisor > 1 || explored.is_some() { largest } else { 0 };
    let seed = order.seed ^ sizes.iter().sum::<u64>();
    permutation(candidates, seed).filter(move |&target| match &explored {
        Some(explored) => explored.pours_to(target).is_none(),
        None => gcd(target, divisor) == 1,
    })
}
