//! The other calls of `jugs`.

use std::hint::black_box;
use std::iter::zip;

use anyhow::{Result, ensure};
use jugs::tap::{self, Goal};
use jugs::{FILL_TABLE_MAX, MAX_SIZE, Measure, SPLIT_TABLE_MAX};

use super::print_heading;
use super::timing::{chained, race};
use crate::rivals::split::fewest_moves;

const CASES: usize = 100_000;
const VALID: &str = "the cases are within the limits";

pub fn run() -> Result<()> {
    let bottles = Vec::from_iter((0..CASES).map(|_| random_bottle()));
    let split = |vessels: [u32; 3]| jugs::split(vessels.map(u64::from)).expect(VALID).unwrap_or(0);
    let formula = |vessels| u64::from(fewest_moves(vessels).unwrap_or(0));
    ensure!(bottles.iter().all(|&it| split(it) == formula(it)), "the gcd formula disagrees");

    // `black_box` keeps the compiler from working out only the part of an answer that is used.
    let fill = |(jugs, target)| black_box(jugs::fill(jugs, target).expect(VALID)).amount;
    let plan = |(jugs, target)| black_box(jugs::fill_plan(jugs, target).expect(VALID)).pours();
    let tap_plan = |([a, b, _], target): ([u64; 3], u64)| {
        let plan = tap::plan([a, b], [0, 0], Goal::Closest(target), Measure::Pours).expect(VALID);
        black_box(plan).map_or(0, |plan| plan.pours())
    };
    let (small, huge) = (hard_cases(FILL_TABLE_MAX.into()), hard_cases(MAX_SIZE));
    let calls = [
        ("`split`, on the judge's inputs", chained(&bottles, split)),
        ("the gcd formula for Split, on the same", chained(&bottles, formula)),
        ("`fill_plan`, up to 200", chained(&small, plan)),
        ("`fill`, up to 10¹⁸", chained(&huge, fill)),
        ("`fill_plan`, up to 10¹⁸", chained(&huge, plan)),
        ("`tap::plan`, up to 10¹⁸", chained(&huge, tap_plan)),
    ];
    let names = calls.each_ref().map(|(name, _)| *name);
    print_heading(&["Call", "Time"]);
    for (name, time) in zip(names, race(5, calls.map(|(_, work)| work))) {
        println!("| {name} | {time} |");
    }
    Ok(())
}

/// A bottle that exactly fills both cups, as the judge gives it.
pub fn random_bottle() -> [u32; 3] {
    let bottle = fastrand::u32(2..=SPLIT_TABLE_MAX.into());
    let cup = fastrand::u32(1..bottle);
    [bottle, cup, bottle - cup]
}

/// Jugs and targets in which the full jug is the largest number.
fn hard_cases(max: u64) -> Vec<([u64; 3], u64)> {
    let case = |_| {
        let c = fastrand::u64(max / 2..=max);
        ([fastrand::u64(1..c), fastrand::u64(1..c), c], fastrand::u64(1..c))
    };
    (0..CASES).map(case).collect()
}
