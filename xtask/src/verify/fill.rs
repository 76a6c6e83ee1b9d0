//! Fill's table. `solved` has the solver's answer for each target.

use std::cell::RefCell;
use std::iter::zip;

use anyhow::Result;
use itertools::izip;
use jugs::{FILL_TABLE_MAX, Fill, FillCase, SmallFill};
use jugs_core::{Reached, Survey};
use jugs_layout::Vectors;

use super::agree;

/// From 0 to the largest.
const TARGETS: usize = FILL_TABLE_MAX as usize + 1;

/// Compares one kind of call on some jugs.
pub type Check = fn(jugs: [u8; 3], solved: &[Reached]) -> Result<()>;

/// Every kind of call that reads the table by the fewest litres.
pub const CHECKS: [Check; 5] = [singly, in_a_batch, on_each_width, plans, amounts];

pub(super) fn compare(jugs: [u8; 3]) -> Result<u64> {
    thread_local!(static SURVEY: RefCell<Survey> = RefCell::default());
    let solved = SURVEY.with_borrow_mut(|survey| survey.fill(jugs));
    CHECKS.iter().try_for_each(|check| check(jugs, &solved))?;
    Ok(TARGETS as u64)
}

fn cases(jugs: [u8; 3]) -> [FillCase; TARGETS] {
    std::array::from_fn(|target| FillCase { jugs, target: target as u8 })
}

fn answers_agree(call: &str, case: FillCase, found: Fill, solved: Reached) -> Result<()> {
    agree(call, case, found, Fill { amount: solved.amount, poured: solved.poured })
}

fn singly(jugs: [u8; 3], solved: &[Reached]) -> Result<()> {
    zip(cases(jugs), solved).try_for_each(|(case, &solved)| {
        answers_agree("fill", case, jugs::fill(case.sizes(), case.target.into())?, solved)
    })
}

fn in_a_batch(jugs: [u8; 3], solved: &[Reached]) -> Result<()> {
    let mut answers = [SmallFill::default(); TARGETS];
    jugs::fill_batch(&cases(jugs), &mut answers)?;
    batch_agrees("fill_batch", jugs, &answers, solved)
}

/// A batch takes the widest vectors that there are. Other processors take the others.
fn on_each_width(jugs: [u8; 3], solved: &[Reached]) -> Result<()> {
    Vectors::available().try_for_each(|vectors| {
        let mut answers = [SmallFill::default(); TARGETS];
        vectors.run(
            #[inline(always)]
            || jugs_data::fill_table().answer_batch(&cases(jugs), &mut answers),
        );
        batch_agrees(vectors.name(), jugs, &answers, solved)
    })
}

fn batch_agrees(call: &str, jugs: [u8; 3], found: &[SmallFill], solved: &[Reached]) -> Result<()> {
    izip!(cases(jugs), found, solved)
        .try_for_each(|(case, &found, &solved)| answers_agree(call, case, found.into(), solved))
}

fn plans(jugs: [u8; 3], solved: &[Reached]) -> Result<()> {
    zip(cases(jugs), solved).try_for_each(|(case, &solved)| {
        let plan = jugs::fill_plan(case.sizes(), case.target.into())?;
        agree("fill_plan", case, reached(plan), solved)
    })
}

/// The solver's amounts lead the way, so that a list cannot pass by leaving one out.
fn amounts(jugs: [u8; 3], solved: &[Reached]) -> Result<()> {
    let mut listed = jugs::amounts(jugs.map(u64::from))?.map(reached);
    for (case, &solved) in zip(cases(jugs), solved).rev() {
        if solved.amount == u64::from(case.target) {
            agree("amounts", case, listed.next(), Some(solved))?;
        }
    }
    agree("amounts", jugs, listed.next(), None)
}

fn reached(plan: jugs::Plan<3>) -> Reached {
    Reached { amount: plan.answer().amount, pours: plan.pours(), poured: plan.poured() }
}
