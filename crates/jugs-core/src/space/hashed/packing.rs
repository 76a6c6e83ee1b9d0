use std::iter::zip;

use crate::{MAX_JUGS, Move, Place};

/// Where each jug's level lies in a key of 64-bit words.
pub(crate) struct Packing {
    /// How many words a key needs.
    pub words: usize,
    fields: [Field; MAX_JUGS],
}

#[derive(Clone, Copy, Default)]
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

impl Packing {
    /// Gives each jug as many bits as its size has, within one word.
    pub fn new(sizes: &[u64]) -> Self {
        let mut fields = [Field::default(); MAX_JUGS];
        let (mut word, mut used) = (0, 0);
        for (field, size) in zip(&mut fields, sizes) {
            let bits = size.ilog2() + 1;
            if used + bits > u64::BITS {
                word += 1;
                used = 0;
            }
            *field = Field { word, shift: used, mask: u64::MAX >> size.leading_zeros() };
            used += bits;
        }
        Self { words: word + 1, fields }
    }

    pub fn pack<const WORDS: usize>(&self, levels: &[u64]) -> [u64; WORDS] {
        let mut key = [0; WORDS];
        for (field, level) in zip(&self.fields, levels) {
            key[field.word] |= level << field.shift;
        }
        key
    }

    // Below, `% WORDS` changes nothing, but tells the compiler that a one-word key is a register.

    #[inline(always)]
    pub fn level<const WORDS: usize>(&self, key: &[u64; WORDS], jug: usize) -> u64 {
        let field = self.fields[jug];
        key[field.word % WORDS] >> field.shift & field.mask
    }

    #[inline(always)]
    pub fn after<const WORDS: usize>(&self, mut key: [u64; WORDS], pour: Move) -> [u64; WORDS] {
        if let Place::Jug(jug) = pour.from {
            key[self.fields[jug].word % WORDS] -= pour.litres << self.fields[jug].shift;
        }
        if let Place::Jug(jug) = pour.to {
            key[self.fields[jug].word % WORDS] += pour.litres << self.fields[jug].shift;
        }
        key
    }
}
