//! The puzzles that the `jugs` runtime answers without a search.

use jugs::tap;

use super::{AnyPlan, Found, Reason};
use crate::{Goal, Measure, Puzzle};

/// The plan or the lack of one, or `None` if no table or formula covers the puzzle.
pub fn plan(puzzle: &Puzzle) -> Option<Found> {
    match Shape::of(puzzle)? {
        Shape::Tap { jugs, start } => two_jugs_and_a_tap(jugs, start, puzzle),
        Shape::ThreeJugs { jugs, order } => three_jugs(jugs, order, puzzle),
    }
}

/// Each amount's plan, from the largest amount down, if a formula covers the puzzle.
/// A million amounts take an eighth of the time of a search.
pub fn amounts(puzzle: &Puzzle) -> Option<jugs::Amounts> {
    match (Shape::of(puzzle)?, puzzle.measure()) {
        (Shape::ThreeJugs { jugs, .. }, Measure::Litres) => jugs::amounts(jugs).ok(),
        _ => None,
    }
}

enum Shape {
    /// Two jugs, a tap and a drain.
    Tap { jugs: [u64; 2], start: [u64; 2] },
    /// Two empty jugs and then the water, with the puzzle's number for each of the three.
    ThreeJugs { jugs: [u64; 3], order: [usize; 3] },
}

impl Shape {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        if !puzzle.avoided().is_empty() || puzzle.has_tap() != puzzle.has_drain() {
            return None;
        }
        let (sizes, levels) = (puzzle.sizes(), puzzle.levels());
        let order @ [a, b, c] = match (levels, puzzle.has_tap()) {
            (&[in_a, in_b], true) => {
                return Some(Self::Tap { jugs: [sizes[0], sizes[1]], start: [in_a, in_b] });
            }
            ([_, 0, 0], false) => [1, 2, 0],
            ([0, _, 0], false) => [0, 2, 1],
            ([0, 0, _], false) => [0, 1, 2],
            _ => return None,
        };
        // A jug that is larger than all the water acts like one that the water just fills.
        Some(Self::ThreeJugs { jugs: [sizes[a], sizes[b], levels[c]], order })
    }
}

fn two_jugs_and_a_tap(jugs: [u64; 2], start: [u64; 2], puzzle: &Puzzle) -> Option<Found> {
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
        Some(plan) => Ok(AnyPlan::Tap(plan)),
        None => Err(Reason::Exhausted { states: tap::reachable_states(jugs, start).ok()? }),
    })
}

fn three_jugs(jugs: [u64; 3], order @ [a, b, c]: [usize; 3], puzzle: &Puzzle) -> Option<Found> {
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
        Some(plan) => Ok(AnyPlan::ThreeJugs { plan, order }),
        None => Err(Reason::Exhausted { states: jugs::reachable_states(jugs).ok()? }),
    })
}
