use std::hash::BuildHasher;
use std::hint::{black_box, select_unpredictable};
use std::iter::zip;

use foldhash::fast::FixedState;

use super::packing::{Levels, Packing};
use super::{Node, State, Store};
use crate::Move;

/// A hash index, whose size follows the states reached.
///
/// A large search is bound by waiting for memory, so this index reads ahead for a whole group of
/// lookups, which a general hash table cannot. That doubles the search's speed.
pub(crate) struct Sparse<const WORDS: usize> {
    packing: Packing,
    /// A power of two, at most half full, probed in order. The low bits of a slot are a state, and
    /// the bits that no state needs yet come from its hash.
    slots: Vec<u32>,
    /// Some settled keys, few enough for the cache. Most moves lead back to a few busy states.
    settled: Vec<[u64; WORDS]>,
}

const EMPTY: u32 = u32::MAX;
const LEAST_SLOTS: usize = 1 << 8;
/// A search this small never waits for memory.
const CACHED_SLOTS: usize = 1 << 13;
const MOST_SETTLED: usize = 1 << 17;

/// Where the probe for a key starts, and the high bits of its slot.
struct Home {
    index: usize,
    tag: u32,
}

#[inline(always)]
fn home<const WORDS: usize>(key: [u64; WORDS], len: usize) -> Home {
    let hash = key.into_iter().fold(0, |hash, word| FixedState::default().hash_one(hash ^ word));
    Home { index: (hash >> 32) as usize & (len - 1), tag: hash as u32 & !((len - 1) as u32) }
}

impl<const WORDS: usize> Sparse<WORDS> {
    pub fn new(packing: Packing) -> Self {
        Self { packing, slots: Vec::new(), settled: Vec::new() }
    }

    fn reset(&mut self, slots: usize, start: [u64; WORDS]) {
        self.slots = Vec::new(); // so that the old slots and the new are never both in memory
        self.slots = vec![EMPTY; slots];
        self.settled = vec![start; MOST_SETTLED.min(slots / 8)];
    }

    #[cold]
    fn grow<C>(&mut self, nodes: &[Node<[u64; WORDS], C>]) {
        const AT_ONCE: usize = 64;
        self.reset(2 * self.slots.len(), nodes[0].key);
        for (first, group) in zip((0..).step_by(AT_ONCE), nodes.chunks(AT_ONCE)) {
            self.read_slots(group);
            for (state, node) in zip(first.., group) {
                self.find_or_add(node.key, &nodes[..state]);
            }
        }
    }

    /// Draws the home slots into the cache. With no branch on what is read, the reads overlap.
    #[inline(always)]
    fn read_slots<C>(&self, offers: &[Node<[u64; WORDS], C>]) {
        let slot = |offer: &Node<_, C>| self.slots[home(offer.key, self.slots.len()).index];
        black_box(offers.iter().map(slot).fold(0, u32::wrapping_add));
    }

    /// Likewise for the nodes that those slots name, at both their ends.
    #[inline(always)]
    fn read_nodes<C>(&self, offers: &[Node<[u64; WORDS], C>], nodes: &[Node<[u64; WORDS], C>]) {
        let node = |offer: &Node<_, C>| {
            let Home { index, tag } = home(offer.key, self.slots.len());
            let state = (self.slots[index] ^ tag) as usize;
            let node = &nodes[select_unpredictable(state < nodes.len(), state, 0)];
            node.parent ^ { node.key }[0] as u32
        };
        black_box(offers.iter().map(node).fold(0, u32::wrapping_add));
    }
}

impl<const WORDS: usize> Store for Sparse<WORDS> {
    type Key = [u64; WORDS];
    type Levels = Levels;

    fn begin(&mut self, start: &[u64]) -> Self::Key {
        let key = self.packing.pack(start);
        self.reset(LEAST_SLOTS, key);
        key
    }

    #[inline(always)]
    fn unpack(&self, key: Self::Key) -> Levels {
        self.packing.unpack(key)
    }

    #[inline(always)]
    fn after(&self, key: Self::Key, pour: Move) -> Self::Key {
        self.packing.after(key, pour)
    }

    #[inline(always)]
    fn find_or_add<C>(&mut self, key: Self::Key, nodes: &[Node<Self::Key, C>]) -> Option<State> {
        if 2 * nodes.len() >= self.slots.len() {
            self.grow(nodes);
        }
        let Home { mut index, tag } = home(key, self.slots.len());
        while self.slots[index] != EMPTY {
            // Another tag leaves high bits set, and so names no node.
            let state = self.slots[index] ^ tag;
            if nodes.get(state as usize).is_some_and(|node| { node.key } == key) {
                return Some(state);
            }
            index = (index + 1) & (self.slots.len() - 1);
        }
        self.slots[index] = tag | nodes.len() as State;
        None
    }

    #[inline(always)]
    fn note_settled(&mut self, key: Self::Key) {
        let index = home(key, self.settled.len()).index;
        self.settled[index] = key;
    }

    #[inline(never)]
    fn sift<C: Copy>(
        &self,
        offers: &mut [Node<Self::Key, C>],
        nodes: &[Node<Self::Key, C>],
    ) -> usize {
        if self.slots.len() <= CACHED_SLOTS {
            return offers.len();
        }
        let is_open = |key| self.settled[home(key, self.settled.len()).index] != key;
        let mut kept = 0;
        for first in (0..offers.len()).step_by(u64::BITS as usize) {
            // All tests come before any copy, so that none waits for another.
            let tests = zip(0..u64::BITS, &offers[first..]);
            let mut open =
                tests.fold(0, |open, (bit, offer)| open | u64::from(is_open(offer.key)) << bit);
            while open != 0 {
                offers[kept] = offers[first + open.trailing_zeros() as usize];
                kept += 1;
                open &= open - 1;
            }
        }
        self.read_slots(&offers[..kept]);
        self.read_nodes(&offers[..kept], nodes);
        kept
    }
}
