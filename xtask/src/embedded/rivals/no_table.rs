//! The runtime's own arithmetic, with Euclid's algorithm in place of the table.

use std::num::Wrapping;

use jugs::{FillCase, SmallFill};
use jugs_layout::Vectors;
use jugs_layout::fill::batch::{STAGE, Stage, in_stages};
use jugs_layout::fill::{Fill, Gap, Integer, JugSet, Lane, Pattern};

/// Has the same shape as `jugs::fill`, for the same reasons.
#[inline(always)]
pub fn answer(case: FillCase) -> SmallFill {
    #[inline(never)]
    fn work_out(a: i64, b: i64, c: i64, target: i64) -> Fill<i64> {
        let jugs = JugSet { a, b, c };
        Fill::of(jugs, || Pattern::of(jugs.map(|size| size as u64)), target)
    }

    let JugSet { a, b, c } = JugSet::new(case.jugs.map(i64::from));
    let target = case.target.into();
    let best = if target < c { work_out(a, b, c, target) } else { Fill { amount: c, poured: 0 } };
    SmallFill { amount: best.amount as u16, poured: best.poured as u16 }
}

/// Has the same stages and the same vectors as `jugs::fill_batch`.
#[expect(clippy::redundant_closure, reason = "the closure carries the order to inline")]
pub fn answer_batch(cases: &[FillCase], answers: &mut [SmallFill]) {
    Vectors::widest().run(
        #[inline(always)]
        || {
            in_stages(
                cases,
                answers,
                #[inline(always)]
                |stage, answers| answer_stage(stage, answers),
            )
        },
    );
}

/// Takes Euclid's steps in all rows at once, until none has a step left.
#[inline(always)]
fn answer_stage(stage: &Stage, answers: &mut [SmallFill; STAGE]) {
    let (mut u, mut v) = (Gaps::ZERO, Gaps::ZERO);
    for row in stage.rows() {
        let JugSet { a, b, .. } = stage.jugs(row);
        u.set(row, Gap { litres: b, fills: Lane::ZERO, turns: -Lane::ONE });
        v.set(row, Gap { litres: a, fills: Lane::ONE, turns: Lane::ONE });
    }
    while u.reduce(&v, stage) && v.reduce(&u, stage) {}
    for row in stage.rows() {
        answers[row] = stage.answer(row, Pattern { u: u.get(row), v: v.get(row) });
    }
}

/// One gap of each row, with an array for each field, which is how vectors load them.
struct Gaps([[Lane; STAGE]; 3]);

impl Gaps {
    const ZERO: Self = Self([[Wrapping(0); STAGE]; 3]);

    /// Takes the other gap from each as often as the water allows. Returns whether the other gap
    /// of some row can then be reduced in turn.
    #[inline(always)]
    fn reduce(&mut self, others: &Self, stage: &Stage) -> bool {
        let mut any_excess = Lane::ZERO;
        for row in stage.rows() {
            let (gap, other) = (self.get(row), others.get(row));
            let jammed_at = stage.jugs(row).shortfall() - Lane::ONE;
            let excess = |long: Lane, short: Lane| (long - short.max(jammed_at)).max(Lane::ZERO);
            let gap = gap.minus(other.times(excess(gap.litres, other.litres).div_up(other.litres)));
            self.set(row, gap);
            any_excess |= excess(other.litres, gap.litres);
        }
        any_excess != Lane::ZERO
    }

    #[inline(always)]
    fn get(&self, row: usize) -> Gap<Lane> {
        let [litres, fills, turns] = &self.0;
        Gap { litres: litres[row], fills: fills[row], turns: turns[row] }
    }

    #[inline(always)]
    fn set(&mut self, row: usize, gap: Gap<Lane>) {
        let [litres, fills, turns] = &mut self.0;
        (litres[row], fills[row], turns[row]) = (gap.litres, gap.fills, gap.turns);
    }
}
