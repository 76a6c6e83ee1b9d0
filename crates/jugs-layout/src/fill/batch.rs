use core::iter::zip;
use core::num::Wrapping;

use super::table::catch_up;
use super::{Answer, JugSet, Pattern, PatternTable, Slot};

/// Work is padded to a multiple of this many cases, so that none falls to scalar code.
const LANES: usize = 32;

/// Four-byte records, with an array for each byte, which is how vectors load them.
struct Columns<const ROWS: usize>([[u8; ROWS]; 4]);

impl<const ROWS: usize> Columns<ROWS> {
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

impl PatternTable<'_> {
    /// Answers at least the first `count` cases. Each word holds, from its lowest byte up, the three
    /// jugs and a target of at most the last. All must be in the table, wanted or not.
    ///
    /// The work is cut into short passes that each do one thing. Those that read in order
    /// vectorise, to whatever width the caller enables, and the others have no branch to guess.
    #[inline(always)]
    pub fn answer_batch<const ROWS: usize>(
        &self,
        cases: &[u32; ROWS],
        count: usize,
        answers: &mut [Answer<u16>; ROWS],
    ) {
        let [mut inputs, mut patterns] = [const { Columns([[0; ROWS]; 4]) }; 2];
        let (mut pairs, mut layers, mut places) = ([0; ROWS], [0; ROWS], [0; ROWS]);
        let mut words = [0; ROWS];
        let rows = 0..count.next_multiple_of(LANES).min(ROWS);
        for row in rows.clone() {
            let [a, b, c, target] = cases[row].to_le_bytes();
            let jugs = JugSet::new([a, b, c]);
            inputs.set(row, [jugs.a, jugs.b, c, target]);
        }
        for row in rows.clone() {
            let [a, b, c, _] = inputs.get(row);
            let slot = Slot::of(JugSet { a, b, c }.map(u32::from));
            (pairs[row], layers[row], places[row]) = (slot.pair, slot.layer, slot.place);
        }
        for row in rows.clone() {
            let slot = Slot { pair: pairs[row], layer: layers[row], place: places[row] };
            words[row] = u32::from_le_bytes(self.packed(slot));
        }
        for row in rows.clone() {
            patterns.set(row, words[row].to_le_bytes());
        }
        for row in rows {
            let lane = |byte: u8| Wrapping(i16::from(byte));
            let [a, b, c, target] = inputs.get(row);
            let jugs = JugSet { a, b, c }.map(lane);
            let stored = Pattern::unpack(patterns.get(row).map(lane), jugs);
            let best = Answer::branchless(jugs, catch_up(stored, jugs), lane(target));
            answers[row] = Answer { amount: best.amount.0 as u16, poured: best.poured.0 as u16 };
        }
    }
}
