//! Fill's table beside a flat array, the same arithmetic with no table, and the live search.

use std::hint::black_box;
use std::iter::{repeat_with, zip};

use anyhow::{Result, ensure};
use jugs::{FILL_TABLE_MAX, FillCase, SmallFill};
use jugs_core::Puzzle;
use jugs_layout::Vectors;
use xtask::verify::closest;

use super::print_heading;
use super::timing::{Work, chained, race};
use crate::rivals::flat::Flat;
use crate::rivals::no_table;

const CASES: usize = 1_000_000;
const SEARCHED_CASES: usize = 10_000;
const BATCH: usize = 256;
const VALID: &str = "the cases are in the table";

pub fn run() -> Result<()> {
    let (fill, split) = (jugs_data::fill_bytes(), jugs_data::split_bytes());
    println!("\nFill's table takes {fill} bytes, and Split's tables {split}.");
    println!("Batches ran on {} vectors.", Vectors::widest().name());

    let flat = Flat::new();
    let random = || repeat_with(random_case);
    let is_hard = |&FillCase { jugs: [a, b, c], target }: &FillCase| a.max(b).max(target) < c;
    compare("a random", &Vec::from_iter(random().take(CASES)), &flat)?;
    compare("a hard", &Vec::from_iter(random().filter(is_hard).take(CASES)), &flat)
}

pub fn random_case() -> FillCase {
    let [a, b, c, target] = [(); 4].map(|()| fastrand::u8(1..=FILL_TABLE_MAX));
    FillCase { jugs: [a, b, c], target }
}

fn compare(kind: &str, cases: &[FillCase], flat: &Flat) -> Result<()> {
    let works = [
        singly(cases, look_up)?,
        singly(cases, |case| flat.answer(case))?,
        singly(cases, no_table::answer)?,
        singly(&cases[..SEARCHED_CASES], search)?,
        batched(cases, |cases, answers| jugs::fill_batch(cases, answers).expect(VALID))?,
        batched(cases, |cases, answers| flat.answer_batch(cases, answers))?,
        batched(cases, no_table::answer_batch)?,
    ];
    let [ours, flat_one, no_table_one, search, our_batch, flat_batch, no_table_batch] =
        race(7, works);
    let (our_size, flat_size) = (jugs_data::fill_bytes() / 1000, flat.bytes() / 1_000_000);
    print_heading(&[&format!("Answering {kind} Fill input"), "Bytes", "One call", "In a batch"]);
    println!("| **`jugs`** | **{our_size} KB** | **{ours}** | **{our_batch}** |");
    println!("| a flat array of every answer | {flat_size} MB | {flat_one} | {flat_batch} |");
    println!("| the same arithmetic with no table | 0 | {no_table_one} | {no_table_batch} |");
    println!("| a live search (`jugs-core`) | 0 | {search} | |");
    Ok(())
}

#[inline(always)]
fn look_up(case: FillCase) -> SmallFill {
    let answer = jugs::fill(case.sizes(), case.target.into()).expect(VALID);
    SmallFill { amount: answer.amount as u16, poured: answer.poured as u16 }
}

fn search(case: FillCase) -> SmallFill {
    let plan = Puzzle::fill(case.sizes(), case.target.into()).and_then(|puzzle| puzzle.solve());
    let plan = plan.ok().flatten().expect("some amount is the closest");
    let amount = closest(plan.end(), case.target.into()).unwrap_or(0);
    SmallFill { amount: amount as u16, poured: plan.poured() as u16 }
}

fn singly<'a>(
    cases: &'a [FillCase],
    answer: impl Fn(FillCase) -> SmallFill + 'a,
) -> Result<Work<'a>> {
    check(cases, cases.iter().map(|&case| answer(case)))?;
    let sum = |SmallFill { amount, poured }| u64::from(amount) + u64::from(poured);
    Ok(chained(cases, move |case| sum(answer(case))))
}

fn batched<'a>(
    cases: &'a [FillCase],
    answer: impl Fn(&[FillCase], &mut [SmallFill]) + 'a,
) -> Result<Work<'a>> {
    let mut answers = vec![SmallFill::default(); cases.len()];
    answer(cases, &mut answers);
    check(cases, answers)?;
    Ok(Box::new(move || {
        let mut answers = [SmallFill::default(); BATCH];
        for batch in cases.chunks(BATCH) {
            answer(batch, &mut answers[..batch.len()]);
            black_box(&answers);
        }
        cases.len()
    }))
}

fn check(cases: &[FillCase], answers: impl IntoIterator<Item = SmallFill>) -> Result<()> {
    for (&case, answer) in zip(cases, answers) {
        ensure!(answer == look_up(case), "a rival answers {case:?} with {answer:?}");
    }
    Ok(())
}
