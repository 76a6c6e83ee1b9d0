//! Finds the best cost of every amount, by carrying both measures forward with the waves.

use std::hash::Hash;

use super::cost::Cost;
use super::{Progress, Search};
use crate::Result;
use crate::memory::{self, Map};
use crate::space::{BATCH, row};

/// An amount that some jug can hold, and what its best plan takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reached {
    /// The amount.
    pub amount: u64,
    /// The plan's moves.
    pub pours: u64,
    /// The litres that they pour.
    pub poured: u128,
}

impl Search {
    /// Spreads to every state, and returns the amounts in ascending order.
    pub fn amounts(mut self, progress: &mut Progress<'_>) -> Result<Vec<Reached>> {
        let measure = self.puzzle.measure();
        // The least cost so far of each state that has been offered, until its wave comes.
        let mut offered = Map::from_iter([(self.waves.states(0)[0], Cost::default())]);
        let mut least = Map::default();
        self.spread(progress, |search, wave, progress| {
            let mut waiting = search.waves.states(wave).len();
            for batch in search.waves.states(wave).chunks(BATCH) {
                let mut costs = [Cost::default(); BATCH];
                let columns = search.graph.unpack(batch);
                for (index, state) in batch.iter().enumerate() {
                    costs[index] = offered.remove(state).expect("a wave's states were offered");
                    for amount in row(columns, index) {
                        keep_least(&mut least, amount, costs[index])?;
                    }
                }
                for offer in search.graph.offers(batch, progress)? {
                    let cost = costs[offer.from as usize] + Cost::of_move(measure, offer.litres);
                    keep_least(&mut offered, offer.to, cost)?;
                }
                waiting -= batch.len();
                progress.reach(search.states() + (offered.len() - waiting) as u64)?;
            }
            Ok(false)
        })?;
        drop((self, offered));

        let mut amounts = Vec::new();
        memory::reserve(&mut amounts, least.len())?;
        amounts.extend(least.into_iter().map(|(amount, cost)| Reached {
            amount,
            pours: cost.pours(measure).into(),
            poured: cost.litres(measure),
        }));
        amounts.sort_unstable_by_key(|reached| reached.amount);
        Ok(amounts)
    }
}

#[inline]
fn keep_least<K: Hash + Eq>(costs: &mut Map<K, Cost>, key: K, cost: Cost) -> Result {
    let least = memory::entry(costs, key)?.or_insert(cost);
    *least = cost.min(*least);
    Ok(())
}
