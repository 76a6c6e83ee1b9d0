//! How a picture shows the goal on each jug.

use crate::{Goal, Puzzle};

/// One jug's part in the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GoalMark {
    /// The level at which the jug does its part, if there is one. It is for drawing, and not exact.
    pub level: Option<f64>,
    /// Whether the goal is met, and this jug helps to meet it.
    pub wins: bool,
}

impl GoalMark {
    /// How to mark each jug at some levels. It takes no search, so a closest amount is marked only
    /// if it is given as `amount`, which is [the solution's](crate::Solution::amount).
    pub fn of_jugs(puzzle: &Puzzle, amount: Option<u64>, levels: &[u64]) -> Vec<Self> {
        let puzzle = marked(puzzle, amount);
        let is_met = puzzle.clone().resume(levels).is_ok_and(|now| now.is_solved());
        let level = |jug| goal_level(&puzzle, jug);
        let mark = |jug| Self { level: level(jug), wins: is_met && wins(&puzzle, levels, jug) };
        (0..puzzle.sizes().len()).map(mark).collect()
    }
}

/// The puzzle to mark, given the amount that its best plan measures: a closest amount is that one.
pub(crate) fn marked(puzzle: &Puzzle, amount: Option<u64>) -> Puzzle {
    let Some(amount) = amount else { return puzzle.clone() };
    puzzle.clone().with_goal(Goal::Amount(amount)).expect("an amount suits any jugs")
}

/// The level at which a jug does its part for the goal.
pub(crate) fn goal_level(puzzle: &Puzzle, jug: usize) -> Option<f64> {
    let level = match puzzle.goal() {
        &Goal::Amount(target) | &Goal::Closest(target) => target as f64,
        Goal::Levels(levels) => levels[jug]? as f64,
        Goal::Halves => Some(water(puzzle) / 2.0).filter(|&half| half > 0.0)?,
        Goal::Total(_) => return None,
    };
    (level <= puzzle.sizes()[jug] as f64).then_some(level)
}

/// Whether a jug is one of those that meet the goal, in levels that meet it.
pub(crate) fn wins(puzzle: &Puzzle, levels: &[u64], jug: usize) -> bool {
    match puzzle.goal() {
        &Goal::Amount(target) | &Goal::Closest(target) => levels[jug] == target,
        Goal::Levels(goal) => goal[jug].is_some(),
        Goal::Halves => Some(levels[jug]) == puzzle.half(),
        Goal::Total(_) => levels[jug] > 0,
    }
}

pub(crate) fn water(puzzle: &Puzzle) -> f64 {
    puzzle.levels().iter().map(|&level| level as f64).sum()
}
