//! The sets of jugs that an order allows, and the targets that each offers.

use jugs_core::{Atlas, Goal, Puzzle, Reached};
use jugs_kit::Action;

use super::Order;
use crate::permutation;

/// A jug set that takes more states than this to search is passed over.
const MOST_STATES: u64 = 3_000_000;

/// Every choice of sizes, without regard to order, by number.
pub struct JugSets {
    jugs: u64,
    max_size: u64,
}

impl JugSets {
    pub fn new(order: &Order) -> Self {
        Self { jugs: order.jug_count as u64, max_size: order.max_size }
    }

    pub fn len(&self) -> u64 {
        choices(self.max_size, self.jugs)
    }

    /// Each set once, largest jug first.
    pub fn shuffled(&self, seed: u64) -> impl Iterator<Item = Vec<u64>> {
        permutation(self.len(), seed).map(|mut number| {
            // The sets come in order of their largest jug, then of the next, and so on.
            let next_size = |jugs: u64| {
                let (mut below, mut size) = (0, self.max_size);
                while below + 1 < size {
                    let middle = below.midpoint(size);
                    *if choices(middle, jugs) <= number { &mut below } else { &mut size } = middle;
                }
                number -= choices(below, jugs);
                size
            };
            (1..=self.jugs).rev().map(next_size).collect()
        })
    }
}

/// How many sets of so many jugs there are, with sizes up to `max`.
fn choices(max: u64, jugs: u64) -> u64 {
    (0..jugs).fold(1, |choices, jug| choices * (max + jug) / (jug + 1))
}

/// Some jugs and their targets, from one search.
pub struct JugSet {
    pub sizes: Vec<u64>,
    /// Those that take as many moves as were ordered, and need every jug.
    pub targets: Vec<Reached>,
    atlas: Option<Atlas>,
}

impl JugSet {
    /// Searches the jugs, and adds the states that it took to `work`. `None` if they were too many.
    pub fn survey(mut sizes: Vec<u64>, order: &Order, work: &mut u64) -> Option<Self> {
        /// About what it costs to begin a search.
        const OVERHEAD: u64 = 20;
        *work += OVERHEAD;
        if sizes.iter().copied().fold(0, num_integer::gcd) > 1 {
            // A smaller set has the same puzzles, to scale.
            return Some(Self { sizes, targets: Vec::new(), atlas: None });
        }
        if order.tap {
            sizes.reverse();
        }
        let mut explore = |sizes: &[u64], moves: u64| {
            let atlas = puzzle(sizes, 0, order).max_states(MOST_STATES).explore(moves).ok();
            *work += atlas.as_ref().map_or(MOST_STATES, Atlas::state_count);
            atlas
        };
        let atlas = explore(&sizes, *order.moves.end())?;
        let mut targets: Vec<_> =
            atlas.amounts().filter(|it| order.moves.contains(&it.pours)).collect();
        for spared in usize::from(!order.tap)..sizes.len() {
            let Some(longest) = targets.iter().map(|target| target.pours).max() else { break };
            let fewer = explore(&[&sizes[..spared], &sizes[spared + 1..]].concat(), longest)?;
            targets
                .retain(|target| fewer.pours_to(target.amount).is_none_or(|it| it > target.pours));
        }
        Some(Self { sizes, targets, atlas: Some(atlas) })
    }

    /// A 1-litre jug makes a puzzle mere counting, and twins make it look like one.
    pub fn is_dull(&self) -> bool {
        self.sizes.contains(&1) || self.sizes.array_windows().any(|[x, y]| x == y)
    }

    /// Which jug pours into which on the way to a target, whatever the litres.
    pub fn plan(&self, target: u64) -> Vec<Action> {
        let plan = self.atlas.as_ref().and_then(|atlas| atlas.plan_to(target));
        plan.iter().flat_map(|plan| plan.steps()).map(|step| step.pour.into()).collect()
    }
}

pub fn puzzle(sizes: &[u64], target: u64, order: &Order) -> Puzzle {
    let make = if order.tap { Puzzle::with_tap } else { Puzzle::new };
    make(sizes, Goal::Amount(target)).expect("a checked order has valid sizes")
}
