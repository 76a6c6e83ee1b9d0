use std::hash::BuildHasher;
use std::iter::{successors, zip};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Cost, State, Store};
use crate::{MAX_JUGS, Move, Place};

/// Where each jug's level lies in a packed state.
pub(crate) struct Fields(Vec<Field>);

#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    mask: u64,
}

impl Fields {
    /// Gives each jug as many bits as its size has, within one word.
    pub fn new(sizes: &[u64]) -> Self {
        let (mut word, mut used) = (0, 0);
        let field = |size: &u64| {
            let bits = size.ilog2() + 1;
            if used + bits > u64::BITS {
                (word, used) = (word + 1, 0);
            }
            used += bits;
            Field { word, shift: used - bits, mask: u64::MAX >> size.leading_zeros() }
        };
        Self(sizes.iter().map(field).collect())
    }

    pub fn words(&self) -> usize {
        self.0.last().map_or(0, |field| field.word + 1)
    }
}

/// The levels of up to [`MAX_JUGS`] jugs, without an allocation.
pub(crate) struct Levels {
    jugs: usize,
    levels: [u64; MAX_JUGS],
}

impl AsRef<[u64]> for Levels {
    fn as_ref(&self) -> &[u64] {
        &self.levels[..self.jugs]
    }
}

struct Node<C, const WORDS: usize> {
    packed: [u64; WORDS],
    cost: C,
    parent: State,
}

/// The states reached so far, in order of discovery, and a hash index over them.
pub(crate) struct Sparse<C, const WORDS: usize> {
    fields: Fields,
    nodes: Vec<Node<C, WORDS>>,
    index: HashTable<State>,
    hasher: DefaultHashBuilder,
}

const START: State = 0;

impl<C: Cost, const WORDS: usize> Sparse<C, WORDS> {
    pub fn new(fields: Fields) -> Self {
        Self { fields, nodes: Vec::new(), index: HashTable::new(), hasher: Default::default() }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    /// The levels of each state from the start to `end`, end to end.
    pub fn into_path(mut self, end: State) -> Vec<u64> {
        self.index = HashTable::new(); // makes room for the path
        let parent = |&state: &State| (state != START).then(|| self.nodes[state as usize].parent);
        let states: Vec<State> = successors(Some(end), parent).collect();
        let mut path = Vec::with_capacity(states.len() * self.fields.0.len());
        for &state in states.iter().rev() {
            path.extend_from_slice(self.levels(state).as_ref());
        }
        path
    }

    #[inline]
    fn insert(&mut self, hash: u64, node: Node<C, WORDS>) -> State {
        if self.index.len() == self.index.capacity() {
            self.grow();
        }
        let state = self.nodes.len() as State;
        self.nodes.push(node);
        self.index.insert_unique(hash, state, |_| unreachable!("the index has room"));
        state
    }

    /// Rebuilds the index from the nodes. Left to grow by itself, it would keep the old index alive
    /// meanwhile and read the nodes in random order.
    #[cold]
    fn grow(&mut self) {
        const LEAST: usize = 224;
        self.index = HashTable::new();
        self.index = HashTable::with_capacity(LEAST.max(2 * self.nodes.len()));
        self.nodes.reserve_exact(self.index.capacity() - self.nodes.len());
        for (state, node) in zip(START.., &self.nodes) {
            let hash = self.hash(node.packed);
            self.index.insert_unique(hash, state, |_| unreachable!("the index has room"));
        }
    }

    #[inline]
    fn hash(&self, packed: [u64; WORDS]) -> u64 {
        packed.into_iter().fold(0, |hash, word| self.hasher.hash_one(hash ^ word))
    }
}

impl<C: Cost, const WORDS: usize> Store for Sparse<C, WORDS> {
    type Cost = C;
    type Levels = Levels;

    fn begin(&mut self, start: &[u64]) -> State {
        self.nodes.clear();
        self.index.clear();
        let mut packed = [0; WORDS];
        for (field, level) in zip(&self.fields.0, start) {
            packed[field.word] |= level << field.shift;
        }
        self.insert(self.hash(packed), Node { packed, cost: C::ZERO, parent: START })
    }

    #[inline]
    fn levels(&self, state: State) -> Levels {
        let packed = &self.nodes[state as usize].packed;
        let mut levels = [0; MAX_JUGS];
        for (level, field) in zip(&mut levels, &self.fields.0) {
            *level = packed[field.word % WORDS] >> field.shift & field.mask;
        }
        Levels { jugs: self.fields.0.len(), levels }
    }

    #[inline]
    fn cost(&self, state: State) -> C {
        self.nodes[state as usize].cost
    }

    #[inline(always)]
    fn improve(&mut self, from: State, pour: Move, cost: C) -> Option<State> {
        let mut packed = self.nodes[from as usize].packed;
        if let Place::Jug(jug) = pour.from {
            let field = self.fields.0[jug];
            packed[field.word % WORDS] -= pour.litres << field.shift;
        }
        if let Place::Jug(jug) = pour.to {
            let field = self.fields.0[jug];
            packed[field.word % WORDS] += pour.litres << field.shift;
        }

        let (hash, node) = (self.hash(packed), Node { packed, cost, parent: from });
        match self.index.find(hash, |&state| self.nodes[state as usize].packed == packed) {
            Some(&state) if cost < self.cost(state) => {
                self.nodes[state as usize] = node;
                Some(state)
            }
            Some(_) => None,
            None => Some(self.insert(hash, node)),
        }
    }
}
