//! The targets that a set of jugs offers, from one search.

use std::hash::{DefaultHasher, Hash, Hasher};

use jugs_core::Explored;

use super::Order;
use super::jug_set::{JugSet, puzzle};

/// A set that takes more states than this to search is passed over.
const MOST_STATES: u64 = 3_000_000;

/// An amount, and the fewest moves that it takes.
#[derive(Clone, Copy)]
pub struct Target {
    pub amount: u64,
    pub pours: u64,
}

pub struct Targets {
    /// Those that take as many moves as were ordered, and need every jug.
    pub list: Vec<Target>,
    /// The most moves that any amount takes, within those ordered.
    pub longest: u64,
    explored: Explored,
}

impl Targets {
    /// Searches the jugs, and adds the states that it took to `work`. `None` if they were too many.
    pub fn of(JugSet { sizes, .. }: &JugSet<'_>, order: &Order, work: &mut u64) -> Option<Self> {
        let mut explore = |sizes: &[u64], moves: u64| {
            let explored = puzzle(sizes, 0, order).max_states(MOST_STATES).explore(moves).ok();
            *work += explored.as_ref().map_or(MOST_STATES, Explored::state_count);
            explored
        };
        let explored = explore(sizes, *order.moves.end())?;
        let target = |amount| Some(Target { amount, pours: explored.pours_to(amount)? });
        let mut list: Vec<_> = explored.amounts().into_iter().filter_map(target).collect();
        let longest = list.iter().map(|target| target.pours).fold(0, u64::max);
        list.retain(|target| order.moves.contains(&target.pours));
        for spared in usize::from(!order.tap)..sizes.len() {
            let Some(moves) = list.iter().map(|target| target.pours).max() else { break };
            let fewer = explore(&[&sizes[..spared], &sizes[spared + 1..]].concat(), moves)?;
            list.retain(|target| fewer.pours_to(target.amount).is_none_or(|it| it > target.pours));
        }
        Some(Self { list, longest, explored })
    }

    /// A hash of which jug pours into which on the way to a target, whatever the litres. The plans
    /// themselves could fill gigabytes.
    pub fn plan_hash(&mut self, target: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        let plan = self.explored.plan_to(target).expect("there is memory for a plan");
        for step in plan.iter().flat_map(|plan| plan.steps()) {
            (step.pour.from, step.pour.to).hash(&mut hasher);
        }
        hasher.finish()
    }
}
