//! The one search: Dijkstra's algorithm, generic over its cost and its store of states.
//!
//! Every move adds to both measures, so states that tie on the first cannot improve each other.
//! They are settled together as a *wave*, which lets their lookups wait for memory side by side.

mod cost;
mod dense;
mod packing;
mod queue;
mod sparse;
mod store;

use std::iter::successors;
use std::ops::ControlFlow;

pub(crate) use cost::{Cost, LitresFirst, PoursFirst};
pub(crate) use dense::Dense;
pub(crate) use packing::Packing;
use queue::Queue;
pub(crate) use sparse::Sparse;
use store::Node;
pub(crate) use store::{State, Store};

use crate::rules::Rules;

/// How many states are expanded at a time: enough to overlap reads, few enough to stay in cache.
const GROUP: usize = 64;

const START: State = 0;

/// Watches a search, and may end it.
pub(crate) trait Visitor<C> {
    /// Sees each reachable state once, at its final cost, in order of the first measure.
    fn settle(&mut self, state: State, levels: &[u64], cost: C);

    /// Is asked often, but only when a whole wave has been seen.
    fn proceed(&mut self, states: usize) -> ControlFlow<()>;
}

pub(crate) struct Search<S: Store, C> {
    store: S,
    nodes: Vec<Node<S::Key, C>>,
    queue: Queue,
    /// These two are scratch space, kept from one run to the next.
    wave: Vec<State>,
    offers: Vec<Node<S::Key, C>>,
}

impl<S: Store, C: Cost> Search<S, C> {
    pub fn new(store: S) -> Self {
        Self { store, nodes: Vec::new(), queue: Queue::new(), wave: Vec::new(), offers: Vec::new() }
    }

    /// How many states have been reached.
    pub fn states(&self) -> usize {
        self.nodes.len()
    }

    pub fn run(&mut self, rules: Rules<'_>, start: &[u64], visitor: &mut impl Visitor<C>) {
        let key = self.store.begin(start);
        self.nodes.clear();
        self.queue.clear();
        self.enter(Node { key, cost: C::ZERO, parent: START });

        while let Some(rank) = self.queue.pop_least(&mut self.wave) {
            self.wave.retain(|&state| {
                let Node { key, cost, .. } = self.nodes[state as usize];
                // Otherwise a cheaper way was found after this one was queued.
                let is_current = cost.rank() == rank;
                if is_current {
                    visitor.settle(state, self.store.unpack(key).as_ref(), cost);
                }
                is_current
            });
            for first in (0..self.wave.len()).step_by(GROUP) {
                if visitor.proceed(self.states()).is_break() {
                    return;
                }
                let offered = self.expand(rules, first);
                for index in 0..self.store.sift(&mut self.offers[..offered], &self.nodes) {
                    self.enter(self.offers[index]);
                }
            }
        }
    }

    /// Offers every move from a group of the wave, and returns how many there are.
    #[inline(always)]
    fn expand(&mut self, rules: Rules<'_>, first: usize) -> usize {
        let group = &self.wave[first..self.wave.len().min(first + GROUP)];
        let room = group.len() * rules.most_moves();
        if self.offers.len() < room {
            self.offers.resize(room, self.nodes[0]);
        }
        let (offers, mut offered) = (&mut self.offers[..], 0);
        for &parent in group {
            let Node { key, cost, .. } = self.nodes[parent as usize];
            self.store.note_settled(key);
            let levels = self.store.unpack(key);
            rules.each_move(
                levels.as_ref(),
                #[inline(always)]
                |pour| {
                    // An empty move is overwritten, not skipped: no branch could predict them.
                    let (key, cost) = (self.store.after(key, pour), cost.after(pour.litres));
                    offers[offered] = Node { key, cost, parent };
                    offered +=
                        usize::from(pour.litres > 0 && !rules.avoided.bars(levels.as_ref(), pour));
                },
            );
        }
        offered
    }

    /// Records a way to some levels, unless one as cheap is known.
    #[inline(always)]
    fn enter(&mut self, offer: Node<S::Key, C>) {
        let cost = offer.cost;
        let Some(state) = self.store.find_or_add(offer.key, &self.nodes) else {
            self.queue.push(cost.rank(), self.nodes.len() as State);
            return self.nodes.push(offer);
        };
        let known = self.nodes[state as usize].cost;
        if known.rank() <= self.queue.last_rank() {
            self.store.note_settled(offer.key);
        } else if cost < known {
            self.nodes[state as usize] = offer;
            if cost.rank() < known.rank() {
                self.queue.push(cost.rank(), state);
            }
        }
    }

    pub fn parents(&self) -> Vec<State> {
        self.nodes.iter().map(|node| node.parent).collect()
    }

    /// The levels of each state from the start to `end`, end to end.
    pub fn path(&self, end: State) -> Vec<u64> {
        let parent = |&state: &State| (state != START).then(|| self.nodes[state as usize].parent);
        let states: Vec<State> = successors(Some(end), parent).collect();
        let mut path = Vec::new();
        for &state in states.iter().rev() {
            path.extend_from_slice(self.store.unpack(self.nodes[state as usize].key).as_ref());
        }
        path
    }
}
