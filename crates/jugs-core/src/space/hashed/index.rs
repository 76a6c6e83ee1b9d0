use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::space::State;
use crate::{Result, memory};

/// Numbers keys in the order that they are met.
///
/// A large search is bound by waiting for memory, and this table takes only four bytes a slot.
/// Against a general hash map beside the keys, that saves 33% of its time.
#[derive(Default)]
pub(super) struct Index<const WORDS: usize> {
    keys: Vec<[u64; WORDS]>,
    /// A power of two, at most half full, probed in order. The low bits of a slot are a state plus
    /// one, and the bits that no state needs yet come from its hash.
    slots: Vec<u32>,
}

const EMPTY: u32 = 0;

/// A place in `slots`, and the high bits that a key would have there.
struct Probe {
    slot: usize,
    tag: u32,
}

impl Probe {
    #[inline(always)]
    fn first(key: &[u64], slots: &[u32]) -> Self {
        let hash = key.iter().fold(0, |hash, word| FixedState::default().hash_one(hash ^ word));
        let mask = slots.len() - 1;
        Self { slot: (hash >> 32) as usize & mask, tag: hash as u32 & !(mask as u32) }
    }

    #[inline(always)]
    fn advance(&mut self, slots: &[u32]) {
        self.slot = (self.slot + 1) & (slots.len() - 1);
    }
}

impl<const WORDS: usize> Index<WORDS> {
    pub fn len(&self) -> State {
        self.keys.len() as State
    }

    #[inline(always)]
    pub fn key(&self, state: State) -> &[u64; WORDS] {
        &self.keys[state as usize]
    }

    /// Makes room for so many more keys.
    pub fn reserve(&mut self, more: usize) -> Result {
        memory::reserve(&mut self.keys, more)?;
        let slots = 2 * (self.keys.len() + more);
        if slots > self.slots.len() {
            self.rebuild(slots.next_power_of_two().max(1 << 10))?;
        }
        Ok(())
    }

    /// The state of a key. A new one is added, for which there must be room.
    #[inline(always)]
    pub fn number(&mut self, key: &[u64; WORDS]) -> State {
        let mut probe = Probe::first(key, &self.slots);
        while self.slots[probe.slot] != EMPTY {
            // Another tag leaves high bits set, and so names no key.
            let state = (self.slots[probe.slot] ^ probe.tag) - 1;
            if self.keys.get(state as usize) == Some(key) {
                return state;
            }
            probe.advance(&self.slots);
        }
        self.keys.push(*key);
        self.slots[probe.slot] = probe.tag | self.len();
        self.len() - 1
    }

    #[cold]
    fn rebuild(&mut self, slots: usize) -> Result {
        self.slots = Vec::new(); // so that the old slots and the new are never both in memory
        memory::reserve(&mut self.slots, slots)?;
        self.slots.resize(slots, EMPTY);
        for (state, key) in self.keys.iter().enumerate() {
            let mut probe = Probe::first(key, &self.slots);
            while self.slots[probe.slot] != EMPTY {
                probe.advance(&self.slots);
            }
            self.slots[probe.slot] = probe.tag | (state as State + 1);
        }
        Ok(())
    }
}
