use std::iter::zip;

use fearless_simd::prelude::*;

use super::{BATCH, Lanes, State};
use crate::{Result, memory};

/// A set of states, at one bit each.
pub(crate) struct Bits(Vec<u32>);

impl Bits {
    /// An empty set with room for the states below `len`.
    pub fn new(len: State) -> Result<Self> {
        memory::zeros(words(len)).map(Self)
    }

    /// Makes room for the states below `len`.
    pub fn cover(&mut self, len: State) -> Result {
        if let Some(more @ 1..) = words(len).checked_sub(self.0.len()) {
            memory::reserve(&mut self.0, more)?;
            self.0.resize(words(len), 0);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn contains(&self, state: State) -> bool {
        self.0[word(state)] & bit(state) != 0
    }

    /// Returns whether the state is new.
    #[inline(always)]
    pub fn insert(&mut self, state: State) -> bool {
        let is_new = !self.contains(state);
        self.0[word(state)] |= bit(state);
        is_new
    }

    #[inline(always)]
    pub fn remove(&mut self, state: State) {
        self.0[word(state)] &= !bit(state);
    }

    /// The word that holds each state's bit.
    #[inline(always)]
    pub(super) fn read_words(&self, states: &[State; BATCH], words: &mut [u32; BATCH]) {
        let set = &self.0[..];
        for (place, &state) in zip(words, states) {
            *place = set[word(state)];
        }
    }

    /// A bit for each state that is missing from its word.
    #[inline(always)]
    pub(super) fn missing<S: Simd>(simd: S, states: [State; BATCH], words: [u32; BATCH]) -> u64 {
        let states = Lanes::load_array(simd, states);
        let words = Lanes::load_array(simd, words);
        (words >> (states & (u32::BITS - 1)) & 1).simd_eq(0).to_bitmask()
    }
}

fn words(len: State) -> usize {
    len.div_ceil(u32::BITS) as usize
}

fn word(state: State) -> usize {
    (state / u32::BITS) as usize
}

fn bit(state: State) -> u32 {
    1 << (state % u32::BITS)
}
