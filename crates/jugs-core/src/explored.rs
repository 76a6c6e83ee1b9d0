use std::fmt;

use itertools::Itertools;

use crate::memory::{self, Map};
use crate::search::{Finish, Progress, Search, unwatched};
use crate::space::row;
use crate::{Goal, Plan, Result};

/// All that lies within some number of moves, from [`Puzzle::explore`](crate::Puzzle::explore).
///
/// ```
/// use jugs_core::{Goal, Puzzle};
///
/// let mut explored = Puzzle::with_tap(&[3, 5], Goal::Amount(0))?.explore(4)?;
/// assert_eq!((explored.pours_to(1), explored.pours_to(4)), (Some(4), None));
/// assert_eq!(explored.plan_to(2)?.unwrap().end(), [3, 2]);
/// assert_eq!(explored.states_by_distance().nth(1).unwrap(), [[0, 5], [3, 0]]);
/// # Ok::<(), jugs_core::Error>(())
/// ```
pub struct Explored {
    search: Search,
    /// The fewest moves to each amount.
    pours: Map<u64, u64>,
}

impl Explored {
    pub(crate) fn new(
        mut search: Search,
        most_pours: u64,
        progress: &mut Progress<'_>,
    ) -> Result<Self> {
        let mut pours = Map::with_capacity_and_hasher(100, Default::default());
        search.spread(progress, |search, wave, _| {
            search.each_batch(wave, |batch, columns| {
                for &amount in columns.iter().flat_map(|column| &column[..batch.len()]) {
                    memory::entry(&mut pours, amount)?.or_insert(wave as u64);
                }
                Ok(())
            })?;
            Ok(wave as u64 == most_pours)
        })?;
        Ok(Self { search, pours })
    }

    /// The fewest moves until some jug holds the amount.
    pub fn pours_to(&self, amount: u64) -> Option<u64> {
        self.pours.get(&amount).copied()
    }

    /// Each amount that some jug can hold, in ascending order.
    pub fn amounts(&self) -> Vec<u64> {
        self.pours.keys().copied().sorted_unstable().collect()
    }

    /// The plan that a search for this amount by the fewest moves would give.
    pub fn plan_to(&mut self, amount: u64) -> Result<Option<Plan>> {
        let Some(pours) = self.pours_to(amount) else { return Ok(None) };
        let finish = Finish { goal: &Goal::Amount(amount), wave: pours as usize, miss: 0 };
        let marks = self.search.retrace(finish, &mut Progress::new(u64::MAX, &mut unwatched))?;
        self.search.best_plan(marks).map(Some)
    }

    /// How many states it holds, the start included.
    pub fn state_count(&self) -> u64 {
        self.search.states()
    }

    /// The levels of each state: by the fewest moves that reach it, and then in ascending order.
    pub fn states(&mut self) -> impl Iterator<Item = Vec<u64>> {
        self.states_by_distance().flatten()
    }

    /// The same in groups: the start, the states that take one move, those that take two, and so on.
    pub fn states_by_distance(&mut self) -> impl Iterator<Item = Vec<Vec<u64>>> {
        (0..self.search.waves()).map(|wave| {
            let mut states = Vec::new();
            _ = self.search.each_batch(wave, |batch, columns| {
                states.extend((0..batch.len()).map(|index| Vec::from_iter(row(columns, index))));
                Ok(())
            });
            states.sort_unstable();
            states
        })
    }
}

impl fmt::Debug for Explored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explored").field("amounts", &self.amounts()).finish_non_exhaustive()
    }
}
