use std::ops::Range;

use crate::space::{BATCH, State};
use crate::{Result, memory};

/// The states reached, in waves. Those of one wave are equally far from the start.
pub(super) struct Waves {
    states: Vec<State>,
    waves: Vec<Wave>,
}

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))] // a wave may have just one state
struct Wave {
    /// Where it ends in `states`.
    end: u32,
    /// How much farther it is than the one before.
    gap: u64,
}

impl Waves {
    pub fn new(start: State) -> Self {
        // Enough that a small search seldom has to grow them.
        let mut states = Vec::with_capacity(256);
        let mut waves = Vec::with_capacity(64);
        states.push(start);
        waves.push(Wave { end: 1, gap: 0 });
        Self { states, waves }
    }

    /// How many states there are, those of the coming wave included.
    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// The index of the last whole wave.
    pub fn last(&self) -> usize {
        self.waves.len() - 1
    }

    /// Where a wave lies among all the states.
    pub fn span(&self, wave: usize) -> Range<usize> {
        let first = wave.checked_sub(1).map_or(0, |before| self.waves[before].end);
        first as usize..self.waves[wave].end as usize
    }

    pub fn states(&self, wave: usize) -> &[State] {
        &self.states[self.span(wave)]
    }

    /// The indices within the last wave of each of its batches.
    pub fn last_batches(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let len = self.span(self.last()).len();
        (0..len).step_by(BATCH).map(move |first| first..len.min(first + BATCH))
    }

    pub fn gap(&self, wave: usize) -> u64 {
        self.waves[wave].gap
    }

    /// Adds to the coming wave.
    pub fn extend(&mut self, states: &[State]) -> Result {
        memory::reserve(&mut self.states, states.len())?;
        self.states.extend_from_slice(states);
        Ok(())
    }

    /// Ends the coming wave, unless it is empty. Returns whether there is a new wave.
    pub fn close(&mut self, gap: u64) -> Result<bool> {
        let end = self.states.len() as u32;
        let is_new = end > self.waves[self.last()].end;
        if is_new {
            memory::push(&mut self.waves, Wave { end, gap })?;
        }
        Ok(is_new)
    }
}
