//! The targets that a set of jugs offers, from one search.

use std::hash::{DefaultHasher, Hash, Hasher};

use jugs_core::{Atlas, Reached};

use super::Order;
use super::jug_sets::{JugSet, puzzle};

/// A set that takes more states than this to search is passed over.
const MOST_STATES: u64 = 3_000_000;

pub struct Targets {
    /// Those that take as many moves as were ordered, and need every jug.
    pub list: Vec<Reached>,
    /// The most moves that any amount takes, within those ordered.
    pub longest: u64,
    atlas: Atlas,
}

impl Targets {
    /// Searches the jugs, and adds the states that it took to `work`. `None` if they were too many.
    pub fn of(JugSet { sizes, .. }: &JugSet<'_>, order: &Order, work: &mut u64) -> Option<Self> {
        let mut explore = |sizes: &[u64], moves: u64| {
            let atlas = puzzle(sizes, 0, order).max_states(MOST_STATES).explore(moves).ok();
            *work += atlas.as_ref().map_or(MOST_STATES, Atlas::state_count);
            atlas
        };
        let atlas = explore(sizes, *order.moves.end())?;
        let longest = atlas.amounts().map(|it| it.pours).fold(0, u64::max);
        let mut list: Vec<_> =
            atlas.amounts().filter(|it| order.moves.contains(&it.pours)).collect();
        for spared in usize::from(!order.tap)..sizes.len() {
            let Some(moves) = list.iter().map(|target| target.pours).max() else { break };
            let fewer = explore(&[&sizes[..spared], &sizes[spared + 1..]].concat(), moves)?;
            list.retain(|target| fewer.pours_to(target.amount).is_none_or(|it| it > target.pours));
        }
        Some(Self { list, longest, atlas })
    }

    /// A hash of which jug pours into which on the way to a target, whatever the litres. The plans
    /// themselves could fill gigabytes.
    pub fn plan_hash(&self, target: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        for step in self.atlas.plan_to(target).iter().flat_map(|plan| plan.steps()) {
            (step.pour.from, step.pour.to).hash(&mut hasher);
        }
        hasher.finish()
    }
}
