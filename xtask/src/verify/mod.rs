//! Compares every input, through the public API, with the solver run on the sizes as given.

pub mod fill;
pub mod shortest;
pub mod split;
pub mod tap;

use anyhow::{Result, anyhow};
use itertools::Itertools;
use jugs::{FILL_TABLE_MAX, SPLIT_TABLE_MAX};
use jugs_core::Puzzle;
use jugs_layout::Vectors;
use rayon::prelude::*;

use crate::{REPAIR, agree, with_progress};

/// The largest jugs whose shortest plans are all compared.
const SHORTEST_MAX: u8 = 40;

/// The largest jugs beside a tap for which every start, goal and measure is compared.
const TAP_MAX: u8 = 16;

/// Makes every comparison, and prints what agreed.
pub fn run() -> Result<()> {
    let from_table = |error| anyhow!("{error}\n{REPAIR}");
    let widths = Vectors::available().map(Vectors::name).join(", ");
    let inputs = each_set("verifying Fill", FILL_TABLE_MAX, fill::compare).map_err(from_table)?;
    let calls = format!("singly, in batches ({widths}), in their plans' lengths");
    println!("Fill: {inputs} inputs agree, {calls} and in the lists of amounts");

    let inputs =
        each_set("verifying Split", SPLIT_TABLE_MAX, split::compare).map_err(from_table)?;
    println!("Split: {inputs} inputs agree, and so do their plans");

    let inputs = each_set("verifying plans", SHORTEST_MAX, shortest::compare)?;
    println!("Shortest plans and counts of states, up to {SHORTEST_MAX}: {inputs} inputs agree");

    let inputs = each_set("verifying the tap", TAP_MAX, tap::compare)?;
    println!("Two jugs and a tap, up to {TAP_MAX}: {inputs} starts, goals and measures agree");
    Ok(())
}

/// Runs a comparison on all sizes up to `max`, and adds up the inputs that it reports.
pub fn each_set<const JUGS: usize>(
    task: &'static str,
    max: u8,
    compare: impl Fn([u8; JUGS]) -> Result<u64> + Sync + Send,
) -> Result<u64> {
    let base = usize::from(max);
    let sizes = |n: usize| std::array::from_fn(|jug| (n / base.pow(jug as u32) % base) as u8 + 1);
    with_progress(task, (0..base.pow(JUGS as u32)).map(sizes).collect()).map(compare).sum()
}

fn state_count(puzzle: &Puzzle) -> Result<u64> {
    Ok(puzzle.explore(u64::MAX)?.state_count())
}

/// What is compared of two plans. Equally good plans may differ in their moves.
#[derive(Debug, PartialEq, Eq)]
struct Cost {
    pours: u64,
    poured: u128,
}

impl From<&jugs_core::Plan> for Cost {
    fn from(plan: &jugs_core::Plan) -> Self {
        Self { pours: plan.pours(), poured: plan.poured() }
    }
}

impl<const JUGS: usize> From<&jugs::Plan<JUGS>> for Cost {
    fn from(plan: &jugs::Plan<JUGS>) -> Self {
        Self { pours: plan.pours(), poured: plan.poured() }
    }
}

/// The largest level within a target.
pub fn closest(levels: &[u64], target: u64) -> Option<u64> {
    levels.iter().copied().filter(|&level| level <= target).max()
}
