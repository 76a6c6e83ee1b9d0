//! The puzzles that the `jugs` runtime answers without a search.

use jugs::tap;

use super::{Found, Reason};
use crate::{Goal, Measure, Puzzle};

/// The plan or the lack of one, or `None` if no table or formula covers the puzzle.
pub fn plan(puzzle: &Puzzle) -> Option<Result<Found, Reason>> {
    if !puzzle.avoided().is_empty() || puzzle.has_tap() != puzzle.has_drain() {
        return None;
    }
    match (puzzle.sizes(), puzzle.levels(), puzzle.has_tap()) {
        (&[a, b], &[in_a, in_b], true) => two_jugs_and_a_tap([a, b], [in_a, in_b], puzzle),
        (_, [_, 0, 0], false) => three_jugs([1, 2, 0], puzzle),
        (_, [0, _, 0], false) => three_jugs([0, 2, 1], puzzle),
        (_, [0, 0, _], false) => three_jugs([0, 1, 2], puzzle),
        _ => None,
    }
}

fn two_jugs_and_a_tap(
    jugs: [u64; 2],
    start: [u64; 2],
    puzzle: &Puzzle,
) -> Option<Result<Found, Reason>> {
    let goal = match *puzzle.goal() {
        Goal::Amount(target) => tap::Goal::Amount(target),
        Goal::Closest(target) => tap::Goal::Closest(target),
        Goal::Total(total) => tap::Goal::Total(total),
        Goal::Levels(ref levels) => tap::Goal::Levels([levels[0], levels[1]]),
        _ => return None,
    };
    let measure = match puzzle.measure() {
        Measure::Pours => jugs::Measure::Pours,
        Measure::Litres => jugs::Measure::Litres,
    };
    Some(match tap::plan(jugs, start, goal, measure).ok()? {
        Some(plan) => Ok(Found::Tap(plan)),
        None => Err(Reason::Exhausted { states: tap::reachable_states(jugs, start).ok()? }),
    })
}

/// `order` lists the two empty jugs, and then the one with the water.
fn three_jugs(order @ [a, b, c]: [usize; 3], puzzle: &Puzzle) -> Option<Result<Found, Reason>> {
    // A jug that is larger than all the water acts like one that the water just fills.
    let jugs = [puzzle.sizes()[a], puzzle.sizes()[b], puzzle.levels()[c]];
    let closest = match puzzle.measure() {
        Measure::Pours => jugs::shortest_plan,
        Measure::Litres => jugs::fill_plan,
    };
    let (plan, order) = match (puzzle.goal(), puzzle.measure()) {
        (&Goal::Closest(target), _) => (Some(closest(jugs, target).ok()?), order),
        (&Goal::Amount(target), _) => {
            (Some(closest(jugs, target).ok()?).filter(|plan| plan.answer().amount == target), order)
        }
        (Goal::Halves, Measure::Pours) if puzzle.half() == Some(jugs[2] / 2) => {
            (jugs::split_plan([jugs[2], jugs[0], jugs[1]]).ok()?, [c, a, b])
        }
        _ => return None,
    };
    Some(match plan {
        Some(plan) => Ok(Found::ThreeJugs { plan, order }),
        None => Err(Reason::Exhausted { states: jugs::reachable_states(jugs).ok()? }),
    })
}
