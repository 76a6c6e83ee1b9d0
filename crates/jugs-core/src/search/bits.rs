use std::iter::zip;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use crate::space::{BATCH, Lanes, State};
use crate::{Error, memory};

/// A set of states, at one bit each.
pub(super) struct Bits(Vec<u32>);

impl Bits {
    /// An empty set with room for the states below `len`.
    pub fn new(len: State) -> Result<Self, Error> {
        memory::zeros(words(len)).map(Self)
    }

    /// Makes room for the states below `len`.
    #[inline]
    pub fn cover(&mut self, len: State) -> Result<(), Error> {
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

    /// The indices of those among the first `len` states that are not in the set. `states` must go
    /// on to a whole number of batches, and `room` be as long.
    #[inline]
    pub fn missing<'a>(&self, states: &[State], len: usize, room: &'a mut [u32]) -> &'a [u32] {
        if len <= BATCH {
            // So few would only wait for the vectors to fill.
            let mut count = 0;
            for (index, &state) in zip(0.., &states[..len]) {
                room[count] = index;
                count += usize::from(!self.contains(state));
            }
            return &room[..count];
        }
        let batches = &states.as_chunks().0[..len.div_ceil(BATCH)];
        let count = dispatch!(Level::new(), simd => sift(simd, &self.0, batches, len, room));
        &room[..count]
    }
}

#[inline(always)]
fn sift<S: Simd>(
    simd: S,
    set: &[u32],
    batches: &[[State; BATCH]],
    len: usize,
    room: &mut [u32],
) -> usize {
    // All the reads come first, so that none waits for another.
    for (words, states) in zip(room.as_chunks_mut::<BATCH>().0, batches) {
        for lane in 0..BATCH {
            words[lane] = set[word(states[lane])];
        }
    }
    let (mut indices, mut count) = (Lanes::from_fn(simd, |index| index as u32), 0);
    for (batch, states) in batches.iter().enumerate() {
        let words = Lanes::from_slice(simd, &room[batch * BATCH..][..BATCH]);
        let bits = words >> (Lanes::from_slice(simd, states) & (u32::BITS - 1));
        let is_missing = (bits & 1).simd_eq(0) & indices.simd_lt(len as u32);
        indices.compress(is_missing).store_slice(&mut room[count..][..BATCH]);
        count += is_missing.to_bitmask().count_ones() as usize;
        indices += BATCH as u32;
    }
    count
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
