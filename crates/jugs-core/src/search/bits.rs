use crate::space::State;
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
