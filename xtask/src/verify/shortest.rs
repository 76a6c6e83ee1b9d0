//! Fill by the fewest moves, and its count of states.

use anyhow::{Context, Result};
use jugs_core::{Measure, Plan, Puzzle};

use super::{Cost, agree, closest, state_count};

pub(super) fn compare(jugs: [u8; 3]) -> Result<u64> {
    let jugs = jugs.map(u64::from);
    for target in 0..=jugs[2] {
        let solved = Puzzle::fill(jugs, target)?.minimize(Measure::Pours).solve()?;
        check_plan(jugs, target, &solved.context("some jug holds 0 at the start")?)?;
    }
    check_states(jugs, &Puzzle::fill(jugs, 0)?)?;
    Ok(jugs[2] + 1)
}

/// Compares the fewest moves and their plan with the solver's plan.
pub fn check_plan(jugs: [u64; 3], target: u64, solved: &Plan) -> Result<()> {
    let input = (jugs, target);
    let amount = closest(solved.end(), target);
    let fewest = (amount == Some(target)).then_some(solved.pours());
    agree("fewest_pours", input, jugs::fewest_pours(jugs, target)?, fewest)?;
    let plan = jugs::shortest_plan(jugs, target)?;
    agree("shortest_plan", input, Some(plan.answer().amount), amount)?;
    agree("shortest_plan", input, Cost::from(&plan), Cost::from(solved))
}

/// Compares the count of states with that of the solver's puzzle.
pub fn check_states(jugs: [u64; 3], puzzle: &Puzzle) -> Result<()> {
    agree("reachable_states", jugs, jugs::reachable_states(jugs)?, state_count(puzzle)?)
}
