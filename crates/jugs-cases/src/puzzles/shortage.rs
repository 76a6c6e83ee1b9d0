//! Why an order fell short, and what would give more.

use itertools::Itertools;

use super::{Order, OrderError};

/// What the search for solvable puzzles met on its way.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    /// It gave up before it had tried every set of jugs.
    pub gave_up: bool,
    /// Some set had too many states to search.
    pub passed_over: bool,
    /// The most moves that any amount took.
    pub longest: u64,
}

pub fn of_solvable(order: &Order, found: usize, coverage: Coverage) -> OrderError {
    let is_complete = !coverage.gave_up && !coverage.passed_over;
    let how = if is_complete { "exist" } else { "turned up in a long search" };
    let advice = never(order).unwrap_or_else(|| advice(order, found, coverage));
    let wanted = order.count - order.impossible;
    OrderError::TooFew { wanted, found, why: format!("{how}; {advice}") }
}

/// Too few sets of jugs have both a solvable puzzle and an impossible one.
pub fn of_twins(order: &Order, found: usize) -> OrderError {
    let larger = if order.max_size < order.size_limit() { "larger jugs, or " } else { "" };
    let advice = format!("try {larger}a wider range of moves, or fewer impossible puzzles");
    let advice = never(order).unwrap_or(advice);
    let why = format!("without a solution have the same jugs as a solvable one; {advice}");
    OrderError::TooFew { wanted: order.impossible, found, why }
}

pub fn of_impossible(order: &Order, found: usize) -> OrderError {
    let larger = if order.max_size < order.size_limit() { " or allow larger jugs" } else { "" };
    let why = format!("without a solution turned up; ask for fewer{larger}");
    OrderError::TooFew { wanted: order.impossible, found, why }
}

/// The fewest moves in which each empty jug can get some water.
fn least_par(order: &Order) -> u64 {
    order.jug_count as u64 - u64::from(!order.tap)
}

/// Why no sizes could give these pars, if that is so.
fn never(order: &Order) -> Option<String> {
    let jugs = order.jug_count;
    let least = least_par(order);
    let (first, last) = order.moves.clone().into_inner();
    if last < least {
        Some(format!("using all {jugs} jugs takes at least {least} moves"))
    } else if jugs == 2 && !order.tap && first > 1 {
        Some("two jugs allow one move at most, so add a tap or a jug".into())
    } else if jugs == 2 && order.tap && first == last && first % 2 == 1 {
        Some("using two jugs and a tap takes an even number of moves".into())
    } else {
        None
    }
}

fn advice(order: &Order, found: usize, coverage: Coverage) -> String {
    let (first, last) = order.moves.clone().into_inner();
    // Some jugs skip a par, so one that stops just short of the last may go on beyond it.
    let has_other_pars = first > least_par(order) || coverage.longest + 1 >= last;
    let changes = [
        (order.max_size < order.size_limit() && !coverage.passed_over, "larger jugs"),
        (coverage.passed_over, "smaller jugs (some were too large to search)"),
        (has_other_pars, "a wider range of moves"),
        (order.jug_count > 3 && found == 0, "fewer jugs"),
        (found > 0, "fewer puzzles"),
    ];
    let mut helpful = changes.iter().filter_map(|&(helps, change)| helps.then_some(change));
    format!("try {}", helpful.join(", or "))
}
