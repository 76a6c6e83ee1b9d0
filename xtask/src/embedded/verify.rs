//! Compares every input, through the public API, with the solver run on the sizes as given.

use std::iter::zip;

use anyhow::{Result, anyhow, ensure};
use indicatif::ParallelProgressIterator;
use jugs::{FILL_TABLE_MAX, Fill, FillCase, SPLIT_TABLE_MAX, SmallFill, Vectors};
use jugs_core::{Puzzle, Reach, Survey};
use rayon::prelude::*;
use xtask::{REPAIR, progress};

pub fn run() -> Result<()> {
    let widths: Vec<&str> = Vectors::available().map(Vectors::name).collect();
    let comparison = || {
        let mut survey = Survey::default();
        move |jugs| compare_fill(jugs, &survey.fill(jugs))
    };
    let inputs = each_triple("verifying Fill", FILL_TABLE_MAX, &comparison)?;
    println!(
        "Fill: {inputs} inputs agree, singly, in batches ({}) and in their plans' lengths",
        widths.join(", ")
    );

    let inputs = each_triple("verifying Split", SPLIT_TABLE_MAX, &|| {
        |vessels: [u8; 3]| {
            let plan = Puzzle::split(vessels.map(u64::from))?.solve()?;
            compare_split(vessels, plan.map(|plan| plan.pours()))
        }
    })?;
    println!("Split: {inputs} inputs agree");
    Ok(())
}

/// Runs a comparison on all sizes up to `max`, and adds up the inputs that it reports.
fn each_triple<C: FnMut([u8; 3]) -> Result<u64>>(
    task: &'static str,
    max: u8,
    comparison: &(impl Fn() -> C + Sync),
) -> Result<u64> {
    let slice = |first: u8| {
        let triples = (1..=max).flat_map(|second| (1..=max).map(move |last| [first, second, last]));
        triples.map(comparison()).sum::<Result<u64>>()
    };
    let slices = (1..max + 1).into_par_iter().progress_with(progress(task, max.into()));
    slices.map(slice).sum::<Result<u64>>().map_err(|error| anyhow!("{error}\n{REPAIR}"))
}

fn compare_fill(jugs @ [a, b, c]: [u8; 3], solved: &[Reach]) -> Result<u64> {
    const TARGETS: usize = FILL_TABLE_MAX as usize;
    let cases: [FillCase; TARGETS] =
        std::array::from_fn(|n| FillCase { jugs, target: n as u8 + 1 });
    let compare = |target: u8, call: &str, found: Fill| {
        let Reach { amount, poured, .. } = solved[usize::from(target)];
        ensure!(
            found == Fill { amount: amount.into(), poured: poured.into() },
            "fill {a} {b} {c} {target}: {call} gives {} {}, but the solver {poured} {amount}",
            found.poured,
            found.amount,
        );
        Ok(())
    };

    for FillCase { target, .. } in cases {
        compare(target, "a single call", jugs::fill(jugs.map(u64::from), target.into())?)?;
    }
    for vectors in Vectors::available() {
        let mut answers = [SmallFill::default(); TARGETS];
        vectors.fill_batch(&cases, &mut answers)?;
        for (case, SmallFill { amount, poured }) in zip(cases, answers) {
            let found = Fill { amount: amount.into(), poured: poured.into() };
            compare(case.target, vectors.name(), found)?;
        }
    }
    compare_plans(jugs, solved)?;
    Ok(TARGETS as u64)
}

/// Targets with the same amount share a plan, so one for each amount covers them all.
fn compare_plans(jugs @ [a, b, c]: [u8; 3], solved: &[Reach]) -> Result<()> {
    for plan in jugs::amounts(jugs.map(u64::from))? {
        let Fill { amount, poured } = plan.answer();
        let best = solved[amount as usize];
        ensure!(
            (amount, poured, plan.pours())
                == (best.amount.into(), best.poured.into(), best.pours.into()),
            "fill {a} {b} {c} {amount}: the plan pours {poured} in {}, but the solver finds {best:?}",
            plan.pours(),
        );
    }
    Ok(())
}

fn compare_split(vessels @ [s, n, m]: [u8; 3], solved: Option<u64>) -> Result<u64> {
    let found = jugs::split(vessels.map(u64::from))?;
    ensure!(
        found == solved,
        "split {s} {n} {m}: the table gives {found:?}, but the solver {solved:?}"
    );
    Ok(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_names_its_input() {
        let mut solved = Survey::default().fill([96, 97, 199]);
        assert_eq!(compare_fill([96, 97, 199], &solved).unwrap(), 200);
        solved[62].poured += 1;
        let error = compare_fill([96, 97, 199], &solved).unwrap_err().to_string();
        assert!(error.starts_with("fill 96 97 199 62: "), "{error}");

        let error = each_triple("", 4, &|| |vessels| compare_split(vessels, None)).unwrap_err();
        assert!(error.to_string().starts_with("split ") && error.to_string().ends_with(REPAIR));
    }
}
