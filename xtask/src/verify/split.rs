//! Split's table, and its plans, which read no table.

use anyhow::Result;
use jugs_core::{Plan, Puzzle};

use super::{Cost, agree};

pub(super) fn compare(vessels: [u8; 3]) -> Result<u64> {
    let vessels = vessels.map(u64::from);
    check(vessels, Puzzle::split(vessels)?.solve()?.as_ref())?;
    Ok(1)
}

/// Compares the answer and the plan with the solver's plan.
pub fn check(vessels: [u64; 3], solved: Option<&Plan>) -> Result<()> {
    agree("split", vessels, jugs::split(vessels)?, solved.map(Plan::pours))?;
    let found = jugs::split_plan(vessels)?.as_ref().map(Cost::from);
    agree("split_plan", vessels, found, solved.map(Cost::from))
}
