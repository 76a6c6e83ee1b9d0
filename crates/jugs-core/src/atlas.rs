use std::collections::BTreeMap;
use std::iter::successors;
use std::ops::ControlFlow;

use crate::rules::Rules;
use crate::search::{Cost, Packing, PoursFirst, Search, Sparse, State, Visitor};
use crate::{Error, MAX_JUGS, Plan};

/// All that lies within some number of moves, from [`Puzzle::explore`](crate::Puzzle::explore).
#[derive(Clone, Debug, Default)]
pub struct Atlas {
    states: BTreeMap<State, Vec<u64>>,
    parents: Vec<State>,
    amounts: BTreeMap<u64, (PoursFirst, State)>,
    most_pours: u64,
    limit: u64,
    is_whole: bool,
}

/// An amount that some jug can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    /// The amount.
    pub amount: u64,
    /// The fewest moves that it takes.
    pub pours: u64,
}

impl Atlas {
    pub(crate) fn new(
        rules: Rules<'_>,
        start: &[u64],
        most_pours: u64,
        limit: u64,
    ) -> Result<Self, Error> {
        let mut atlas = Self { most_pours, limit, ..Self::default() };
        let mut search = Search::new(Sparse::<MAX_JUGS>::new(Packing::new(rules.sizes)));
        search.run(rules, start, &mut atlas);
        if !atlas.is_whole && search.states() as u64 > limit {
            return Err(Error::TooManyStates { limit });
        }
        atlas.parents = search.parents();
        Ok(atlas)
    }

    /// The fewest moves until some jug holds the amount.
    pub fn pours_to(&self, amount: u64) -> Option<u64> {
        Some(self.amounts.get(&amount)?.0.rank() as u64)
    }

    /// Each amount that some jug can hold, in ascending order.
    pub fn amounts(&self) -> impl Iterator<Item = Reached> {
        self.amounts
            .iter()
            .map(|(&amount, (cost, _))| Reached { amount, pours: cost.rank() as u64 })
    }

    /// The plan that a search for this amount by the fewest moves would give.
    pub fn plan_to(&self, amount: u64) -> Option<Plan> {
        let parent = |&state: &State| (state != 0).then(|| self.parents[state as usize]);
        let path: Vec<State> = successors(Some(self.amounts.get(&amount)?.1), parent).collect();
        let levels = path.iter().rev().flat_map(|state| &self.states[state]);
        Some(Plan::new(self.states[&0].len(), levels.copied().collect()))
    }

    /// The levels of each state, in the same order every time.
    pub fn states(&self) -> impl Iterator<Item = Vec<u64>> {
        self.states.values().cloned()
    }
}

impl Visitor<PoursFirst> for Atlas {
    fn settle(&mut self, state: State, levels: &[u64], cost: PoursFirst) {
        self.is_whole = cost.rank() == u128::from(self.most_pours);
        self.states.insert(state, levels.to_vec());
        for &amount in levels {
            let best = self.amounts.entry(amount).or_insert((cost, state));
            *best = (cost, state).min(*best);
        }
    }

    fn proceed(&mut self, states: usize) -> ControlFlow<()> {
        if self.is_whole || states as u64 > self.limit {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}
