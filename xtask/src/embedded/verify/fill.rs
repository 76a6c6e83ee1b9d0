use std::iter::zip;

use anyhow::{Result, ensure};
use jugs::{FILL_TABLE_MAX, Fill, FillCase, SmallFill};
use jugs_core::Reached;
use jugs_layout::Vectors;

/// Compares every target of some jugs: singly, in batches, and by its plan.
pub fn compare(jugs @ [a, b, c]: [u8; 3], solved: &[Reached]) -> Result<u64> {
    const TARGETS: usize = FILL_TABLE_MAX as usize;
    let cases: [FillCase; TARGETS] =
        std::array::from_fn(|n| FillCase { jugs, target: n as u8 + 1 });
    let compare = |target: u8, call: &str, found: Fill| {
        let Reached { amount, poured, .. } = solved[usize::from(target)];
        ensure!(
            found == Fill { amount, poured },
            "fill {a} {b} {c} {target}: {call} gives {} {}, but the solver {poured} {amount}",
            found.poured,
            found.amount,
        );
        Ok(())
    };

    for FillCase { target, .. } in cases {
        compare(target, "a single call", jugs::fill(jugs.map(u64::from), target.into())?)?;
    }
    let compare_batch = |call: &str, answers: [SmallFill; TARGETS]| {
        zip(cases, answers).try_for_each(|(case, answer)| compare(case.target, call, answer.into()))
    };
    let mut answers = [SmallFill::default(); TARGETS];
    jugs::fill_batch(&cases, &mut answers)?;
    compare_batch("a batch", answers)?;
    // That took the widest vectors. Other processors take the others.
    for vectors in Vectors::available().take(Vectors::available().count() - 1) {
        let mut answers = [SmallFill::default(); TARGETS];
        vectors.run(
            #[inline(always)]
            || jugs_data::fill_table().answer_batch(&cases, &mut answers),
        );
        compare_batch(vectors.name(), answers)?;
    }
    compare_plans(jugs, solved)?;
    Ok(TARGETS as u64)
}

/// Targets with the same amount share a plan, so one for each amount covers them all.
fn compare_plans(jugs @ [a, b, c]: [u8; 3], solved: &[Reached]) -> Result<()> {
    for plan in jugs::amounts(jugs.map(u64::from))? {
        let Fill { amount, poured } = plan.answer();
        let best = solved[amount as usize];
        ensure!(
            (amount, poured, plan.pours()) == (best.amount, best.poured, best.pours),
            "fill {a} {b} {c} {amount}: the plan pours {poured} in {}, but the solver finds {best:?}",
            plan.pours(),
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use jugs_core::Survey;

    use super::*;

    #[test]
    fn a_difference_names_its_input() {
        let mut solved = Survey::default().fill([96, 97, 199]);
        assert_eq!(compare([96, 97, 199], &solved).unwrap(), 200);
        solved[62].poured += 1;
        let error = compare([96, 97, 199], &solved).unwrap_err().to_string();
        assert!(error.starts_with("fill 96 97 199 62: "), "{error}");
    }
}
