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

    /// The indices of the states that are not in the set. `room` must be as long as `states`.
    #[inline]
    pub fn missing<'a>(&self, states: &[State], room: &'a mut [u32]) -> &'a [u32] {
        self.select_missing(states, room, |index, _| index as u32)
    }

    /// Inserts some states, and returns those that are new. `room` must be as long as `states`.
    #[inline]
    pub fn insert_all<'a>(&mut self, states: &[State], room: &'a mut [State]) -> &'a [State] {
        // Most are old, and reading is quicker than writing.
        let missing = self.select_missing(states, room, |_, state| state);
        let mut count = 0;
        for index in 0..missing.len() {
            let state = missing[index];
            missing[count] = state;
            count += usize::from(self.insert(state));
        }
        &missing[..count]
    }

    #[inline(always)]
    fn select_missing<'a>(
        &self,
        states: &[State],
        room: &'a mut [u32],
        show: impl Fn(usize, State) -> u32,
    ) -> &'a mut [u32] {
        let (set, mut count) = (&self.0[..], 0);
        for (index, &state) in states.iter().enumerate() {
            // The others are overwritten, not skipped: no branch could predict them.
            room[count] = show(index, state);
            count += (!set[word(state)] >> (state % u32::BITS) & 1) as usize;
        }
        &mut room[..count]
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
