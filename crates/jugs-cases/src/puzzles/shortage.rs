//! Why an order fell short, and what would give more.

use super::Order;

/// How far an order fell short. It displays with what would give more.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too few puzzles match: {found} of the {wanted} {how}; {advice}")]
#[non_exhaustive]
pub struct Shortage {
    /// How many were wanted, of the solvable puzzles or of the impossible ones.
    pub wanted: usize,
    /// How many of those were found.
    pub found: usize,
    how: &'static str,
    advice: String,
}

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

impl Shortage {
    pub(super) fn of_solvable(order: &Order, found: usize, coverage: Coverage) -> Self {
        let is_complete = !coverage.gave_up && !coverage.passed_over;
        let how = if is_complete { "exist" } else { "turned up in a long search" };
        let advice = never(order).unwrap_or_else(|| advice(order, found, coverage));
        Self { wanted: order.count, found, how, advice }
    }

    pub(super) fn of_impossible(order: &Order, found: usize) -> Self {
        let how = "without a solution turned up";
        let larger = if order.max_size < order.size_limit() { " or allow larger jugs" } else { "" };
        Self { wanted: order.impossible, found, how, advice: format!("ask for fewer{larger}") }
    }
}

/// The fewest moves in which each empty jug can get some water.
fn least_par(order: &Order) -> u64 {
    order.jug_count as u64 - u64::from(!order.tap)
}

/// Why no sizes could give these pars, if that is so.
fn never(order: &Order) -> Option<String> {
    let (jugs, least) = (order.jug_count, least_par(order));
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
    let helpful: Vec<_> = changes.iter().filter(|change| change.0).map(|change| change.1).collect();
    format!("try {}", helpful.join(", or "))
}
