use core::iter::zip;
use core::num::Wrapping;

use super::{Answer, JugSet, MAX, Pattern, Slot, Table};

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
        let Self { jugs: [a, b, c], target } = self;
        let [a, b, c, target]: [u32; 4] = [a.into(), b.into(), c.into(), target.into()];
        (a.min(b).min(c) > 0) & (a.max(b).max(c).max(target) <= MAX.into())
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

/// Enough cases to overlap their table reads, and few enough to number in a byte.
const STAGE: usize = 256;

/// Stages are padded to a multiple of this, so that no case falls to scalar code.
const LANES: usize = 32;

/// A stage of four-byte records, with an array for each byte, which is how vectors load them.
struct Columns([[u8; STAGE]; 4]);

impl Columns {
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

impl Table<'_> {
    /// Answers each case, whose jugs must lie in `1..=MAX`.
    ///
    /// The work is cut into short passes that each do one thing. Those that read in order
    /// vectorise, to whatever width the caller enables, and the others have no branch to guess.
    #[inline(always)]
    pub fn answer_batch(&self, cases: &[FillCase], answers: &mut [SmallFill]) {
        let mut open = [u32::from_le_bytes([1, 1, 1, 0]); STAGE];
        let mut unpacked = [SmallFill::default(); STAGE];
        let mut places = [0; STAGE];
        for (cases, answers) in zip(cases.chunks(STAGE), answers.chunks_mut(STAGE)) {
            let places = answer_at_start(cases, answers, &mut places);
            for (open, &place) in zip(&mut open, places) {
                let FillCase { jugs: [a, b, c], target } = cases[usize::from(place)];
                *open = u32::from_le_bytes([a, b, c, target]);
            }
            self.unpack(&open, places.len().next_multiple_of(LANES), &mut unpacked);
            for (&place, &answer) in zip(places, &unpacked) {
                answers[usize::from(place)] = answer;
            }
        }
    }

    /// Answers the first `count` cases, each packed in a word.
    #[inline(always)]
    fn unpack(&self, cases: &[u32; STAGE], count: usize, answers: &mut [SmallFill; STAGE]) {
        let [mut inputs, mut patterns] = [const { Columns([[0; STAGE]; 4]) }; 2];
        let (mut pairs, mut jug_sets, mut words) = ([0; STAGE], [0; STAGE], [0; STAGE]);
        let rows = 0..count.min(STAGE);
        for row in rows.clone() {
            let [a, b, c, target] = cases[row].to_le_bytes();
            let jugs = JugSet::new([a, b, c]);
            inputs.set(row, [jugs.a, jugs.b, c, target]);
        }
        for row in rows.clone() {
            let [a, b, c, _] = inputs.get(row);
            let slot = Slot::of(JugSet { a, b, c }.map(u32::from));
            (pairs[row], jug_sets[row]) = (slot.pair, slot.jug_set);
        }
        for row in rows.clone() {
            let slot = Slot { pair: pairs[row], jug_set: jug_sets[row] };
            words[row] = u32::from_le_bytes(self.pattern(slot).to_array());
        }
        for row in rows.clone() {
            patterns.set(row, words[row].to_le_bytes());
        }
        for row in rows {
            let lane = |byte: u8| Wrapping(i16::from(byte));
            let [a, b, c, target] = inputs.get(row);
            let jugs = JugSet { a, b, c }.map(lane);
            let pattern = Pattern::from_array(patterns.get(row)).map(lane);
            let best = Answer::branchless(jugs, pattern, lane(target));
            answers[row] = SmallFill { amount: best.amount.0 as u16, poured: best.poured.0 as u16 };
        }
    }
}

/// Answers the cases that ask for all the water or more, which is half of the domain. Returns the
/// places of the others.
#[inline(always)]
fn answer_at_start<'a>(
    cases: &[FillCase],
    answers: &mut [SmallFill],
    places: &'a mut [u8; STAGE],
) -> &'a [u8] {
    let mut is_open = [false; STAGE];
    for ((case, answer), is_open) in zip(zip(cases, answers), &mut is_open) {
        *answer = SmallFill { amount: case.jugs[2].into(), poured: 0 };
        *is_open = case.target < case.jugs[2];
    }
    let mut count = 0;
    for (place, is_open) in is_open.into_iter().enumerate() {
        places[count % STAGE] = place as u8;
        count += usize::from(is_open);
    }
    &places[..count]
}
