//! Many cases at once, in short passes that each do one thing. Those that read in order vectorise,
//! to whatever width the caller enables, and the others have no branch to guess.

use core::iter::zip;
use core::num::Wrapping;
use core::ops::Range;

use super::{Fill, JugSet, Lane, Pattern, PatternTable, Slot};

/// The cases in a stage: enough to overlap their table reads, and few enough to number in a byte.
pub const STAGE: usize = 256;

/// A stage is padded to a multiple of this many rows, so that none falls to scalar code.
const LANES: usize = 32;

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
    /// The jugs as the other calls take them.
    #[inline]
    pub fn sizes(self) -> [u64; 3] {
        self.jugs.map(u64::from)
    }
}

impl PatternTable<'_> {
    /// Answers cases that are all in the table.
    #[inline(always)]
    pub fn answer_batch(&self, cases: &[FillCase], answers: &mut [Fill<u16>]) {
        in_stages(
            cases,
            answers,
            #[inline(always)]
            |stage, answers| self.answer_stage(stage, answers),
        );
    }

    #[inline(always)]
    fn answer_stage(&self, stage: &Stage, answers: &mut [Fill<u16>; STAGE]) {
        // Working the slots out apart from reading them saves a fifth of a batch.
        let (mut pairs, mut layers, mut offsets) = ([0; STAGE], [0; STAGE], [0; STAGE]);
        for row in stage.rows() {
            let [a, b, c, _] = stage.cases.get(row);
            let slot = Slot::of(JugSet { a, b, c }.map(u32::from));
            (pairs[row], layers[row], offsets[row]) = (slot.pair, slot.layer, slot.offset);
        }
        let mut words = [0; STAGE];
        for row in stage.rows() {
            let slot = Slot { pair: pairs[row], layer: layers[row], offset: offsets[row] };
            words[row] = u32::from_le_bytes(self.packed(slot));
        }
        let mut packed = Columns::ZERO;
        for row in stage.rows() {
            packed.set(row, words[row].to_le_bytes());
        }
        for row in stage.rows() {
            let jugs = stage.jugs(row);
            let stored = Pattern::unpack(packed.get(row).map(lane), jugs);
            answers[row] = stage.answer(row, stored.refined(jugs));
        }
    }
}

/// Answers the cases whose target is all the water or more, and has `answer_stage` do the rest.
///
/// Half of all inputs are such cases, and setting them aside saves a quarter of a random batch.
#[inline(always)]
pub fn in_stages(
    cases: &[FillCase],
    answers: &mut [Fill<u16>],
    answer_stage: impl Fn(&Stage, &mut [Fill<u16>; STAGE]),
) {
    let mut places = [0; STAGE];
    let mut staged = [Fill::default(); STAGE];
    for (cases, answers) in zip(cases.chunks(STAGE), answers.chunks_mut(STAGE)) {
        let places = answer_at_start(cases, answers, &mut places);
        answer_stage(&Stage::new(cases, places), &mut staged);
        for (&place, &answer) in zip(places, &staged) {
            answers[usize::from(place)] = answer;
        }
    }
}

/// Answers every case as if it needed no pouring, and returns the places of those that do.
#[inline(always)]
fn answer_at_start<'a>(
    cases: &[FillCase],
    answers: &mut [Fill<u16>],
    places: &'a mut [u8; STAGE],
) -> &'a [u8] {
    let mut needs_pouring = [false; STAGE];
    for ((case, answer), needs_pouring) in zip(zip(cases, answers), &mut needs_pouring) {
        let water = case.jugs[2];
        *answer = Fill { amount: water.into(), poured: 0 };
        *needs_pouring = case.target < water;
    }
    let mut count = 0;
    for (place, needs_pouring) in needs_pouring.into_iter().enumerate() {
        places[count % STAGE] = place as u8;
        count += usize::from(needs_pouring);
    }
    &places[..count]
}

/// Cases that need pouring, one to a row, with their jugs in order.
pub struct Stage {
    cases: Columns,
    count: usize,
}

impl Stage {
    #[inline(always)]
    fn new(cases: &[FillCase], places: &[u8]) -> Self {
        const PADDING: u32 = u32::from_le_bytes([1, 1, 1, 0]);
        let mut words = [PADDING; STAGE];
        for (word, &place) in zip(&mut words, places) {
            let FillCase { jugs: [a, b, c], target } = cases[usize::from(place)];
            *word = u32::from_le_bytes([a, b, c, target]);
        }
        let mut stage = Self { cases: Columns::ZERO, count: places.len() };
        for row in stage.rows() {
            let [a, b, c, target] = words[row].to_le_bytes();
            let jugs = JugSet::new([a, b, c]);
            stage.cases.set(row, [jugs.a, jugs.b, c, target]);
        }
        stage
    }

    /// The rows to answer, the padding included.
    #[inline(always)]
    pub fn rows(&self) -> Range<usize> {
        0..self.count.next_multiple_of(LANES).min(STAGE)
    }

    /// The jugs of a row.
    #[inline(always)]
    pub fn jugs(&self, row: usize) -> JugSet<Lane> {
        let [a, b, c, _] = self.cases.get(row);
        JugSet { a, b, c }.map(lane)
    }

    /// The answer of a row, given the pattern of its jugs.
    #[inline(always)]
    pub fn answer(&self, row: usize, pattern: Pattern<Lane>) -> Fill<u16> {
        let [.., target] = self.cases.get(row);
        let best = Fill::branchless(self.jugs(row), pattern, lane(target));
        Fill { amount: best.amount.0 as u16, poured: best.poured.0 as u16 }
    }
}

#[inline(always)]
fn lane(byte: u8) -> Lane {
    Wrapping(byte.into())
}

/// Four-byte records, with an array for each byte, which is how vectors load them.
struct Columns([[u8; STAGE]; 4]);

impl Columns {
    const ZERO: Self = Self([[0; STAGE]; 4]);

    #[inline(always)]
    fn set(&mut self, row: usize, bytes: [u8; 4]) {
        let word = u32::from_le_bytes(bytes);
        for (column, shift) in zip(&mut self.0, [0, 8, 16, 24]) {
            column[row] = (word >> shift) as u8;
        }
    }

    #[inline(always)]
    fn get(&self, row: usize) -> [u8; 4] {
        let [w, x, y, z] = &self.0;
        [w[row], x[row], y[row], z[row]]
    }
}
