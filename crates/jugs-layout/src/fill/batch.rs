use core::iter::zip;

use super::{Candidates, JugSet, MAX, Pattern, Slot, Table};

/// A Fill input in four bytes, for batches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(4))]
pub struct FillCase {
    /// The sizes of the jugs, of which the last starts full.
    pub jugs: [u8; 3],
    /// The amount to measure.
    pub target: u8,
}

impl FillCase {
    /// Whether each jug is in `1..=200` and the target in `0..=200`.
    #[inline(always)]
    pub fn is_in_table(self) -> bool {
        let [a, b, c] = self.jugs;
        (a.min(b).min(c) > 0) & (a.max(b).max(c).max(self.target) <= MAX)
    }
}

/// A Fill answer in four bytes, for batches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct SmallFill {
    /// The target or, if no jug can hold it, the largest reachable amount below it.
    pub amount: u16,
    /// The fewest litres poured until some jug holds the amount.
    pub poured: u16,
}

/// Enough cases to overlap their table reads, and few enough to stay in the first cache.
const STAGE: usize = 256;

impl Table<'_> {
    /// Answers each case, whose jugs must lie in `1..=MAX`.
    ///
    /// The first and last of the three passes vectorise, to whatever width the caller enables.
    #[inline(always)]
    pub fn answer_batch(&self, cases: &[FillCase], answers: &mut [SmallFill]) {
        let mut slots = [Slot::default(); STAGE];
        let mut patterns = [0_u32; STAGE];
        for (cases, answers) in zip(cases.chunks(STAGE), answers.chunks_mut(STAGE)) {
            for (slot, case) in zip(&mut slots, cases) {
                *slot = Slot::of(JugSet::new(case.jugs.map(u32::from)));
            }
            for (pattern, &slot) in zip(&mut patterns, &slots[..cases.len()]) {
                *pattern = u32::from_le_bytes(self.pattern(slot).to_bytes());
            }
            for ((answer, case), pattern) in zip(zip(answers, cases), &patterns) {
                let jugs = JugSet::new(case.jugs.map(i32::from));
                let pattern = Pattern::from_bytes(pattern.to_le_bytes()).map(i32::from);
                let target = i32::from(case.target).min(jugs.c);
                let best = Candidates::branchless(jugs, pattern, target).best();
                *answer = SmallFill { amount: best.amount as u16, poured: best.poured as u16 };
            }
        }
    }
}
