//! Test cases for the judges of two jugs and a tap: the two sizes, then the target.

use itertools::{Itertools, chain};
use jugs::tap;
use jugs_cases::permutation;

use crate::recipes::AnswerLength;
use crate::{Case, Domain};

pub const ANSWER_LENGTH: AnswerLength = AnswerLength {
    of: fewest_moves,
    cases_of_length: |moves, domain, seed| Box::new(cases_of_length(moves, domain, seed)),
    is_printed_so: |_| true,
};

/// The fewest moves for a legal case, or 0 if no plan exists.
pub fn fewest_moves(Case([a, b, target, _]): Case) -> u64 {
    tap::fewest_pours([a, b], target).expect("the case is legal").unwrap_or(0)
}

/// Every case that takes so many moves. Those are rare, so they are worked out and not sought.
fn cases_of_length(moves: u64, domain: Domain, seed: u64) -> impl Iterator<Item = Case> {
    // The shorter way round has at most a + b moves. After the first, only pouring measures.
    let least = moves.saturating_sub(domain.largest).max(1);
    let is_possible = moves == 1 || moves > 0 && moves.is_multiple_of(2);
    let span = if is_possible { (domain.largest + 1).saturating_sub(least) } else { 0 };
    permutation(span * span, seed).flat_map(move |index| {
        let (a, b) = (least + index / span, least + index % span);
        // Every second move of a loop adds its leading jug to the total, modulo a + b.
        let totals = [a, b].map(|lead| moves.div_ceil(2) * lead % (a + b));
        let held = totals.map(|total| [0, a, b].map(|full| total.saturating_sub(full)));
        let targets = held.into_iter().flatten().sorted_unstable().dedup();
        let cases = targets.map(move |target| Case([a, b, target, 0]));
        cases.filter(move |&case| {
            a + b >= moves && domain.allows(case) && fewest_moves(case) == moves
        })
    })
}

pub fn traps(domain: Domain) -> Vec<Case> {
    let max = domain.largest;
    let most = domain.largest - 1;
    let half = domain.largest / 2;
    // Each loop is the shorter for one of these.
    let either_loop = [[2, 5, 3], [2, 5, 4], [5, 3, 4], [3, 5, 1]];
    let one_move = [[2, 3, 3], [2, 3, 2], [1, 1, 1]];
    let common_divisor = [[4, 6, 3], [6, 10, 8], [4, 4, 2]];
    // Only both jugs together hold this target.
    let needs_both_jugs = [[2, 3, 5]];
    let costliest = [[most, max, half], [max, most, half], [1, max, half]];
    let edges =
        [[1, max, most], [most, max, max], [max, 1, max], [max; 3], [max, max, 1], [1, 1, max]];
    let traps = chain!(either_loop, one_move, common_divisor, needs_both_jugs, costliest, edges);
    traps.map(|[a, b, c]| Case([a, b, c, 0])).filter(|&case| domain.allows(case)).collect()
}

/// The cases that need the most room. Only the smallest of these domains can be searched whole.
///
/// Some jug is always empty or full, so there are at most 2(a + b) states, and only coprime sizes reach
/// them all. The largest such sizes are `max - 1` and `max`. A plan follows one loop through those
/// states, either way round, and the whole loop pours about 3ab litres. For these sizes the amounts come
/// in order along it: `max - 2` first and 1 last, or the reverse. So half of `max` is the farthest from
/// both ends. The tests confirm this for every case up to 100, and near the larger limits.
pub fn extremes(domain: Domain) -> Vec<Case> {
    let max = domain.largest;
    let most = max - 1;
    // For a search, which goes both ways at once.
    let farthest = [[most, max, max / 2]];
    // For a program that follows one loop, or goes depth first, and so may take the long way round.
    let last = [1, 2, most - 1, most].map(|target| [most, max, target]);
    // For one that stops at the goal, or else has to visit every state.
    let out_of_reach = [[most - 1, most, max]];
    let either_order = |[a, b, c]: [u64; 3]| [Case([a, b, c, 0]), Case([b, a, c, 0])];
    let extremes = chain!(farthest, last, out_of_reach).flat_map(either_order);
    extremes.filter(|&case| domain.allows(case)).collect()
}
