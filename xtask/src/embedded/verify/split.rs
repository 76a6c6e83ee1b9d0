use anyhow::{Result, ensure};
use jugs_core::Puzzle;

use super::Cost;

/// Compares the table's answer, and the plan, which reads no table.
pub fn compare(vessels @ [s, n, m]: [u8; 3]) -> Result<u64> {
    let vessels = vessels.map(u64::from);
    let solved = Puzzle::split(vessels)?.solve()?.as_ref().map(Cost::from);
    let (pours, plan) =
        (jugs::split(vessels)?, jugs::split_plan(vessels)?.as_ref().map(Cost::from));
    ensure!(
        pours == solved.as_ref().map(|cost| cost.pours) && plan == solved,
        "split {s} {n} {m}: the table gives {pours:?} and the plan {plan:?}, but the solver {solved:?}"
    );
    Ok(1)
}
