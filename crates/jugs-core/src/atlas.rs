use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard};

use crate::search::{Meter, Search};
use crate::space::row;
use crate::{Error, Goal, Plan, memory};

/// All that lies within some number of moves, from [`Puzzle::explore`](crate::Puzzle::explore).
///
/// ```
/// use jugs_core::{Goal, Puzzle};
///
/// let atlas = Puzzle::with_tap(&[3, 5], Goal::Amount(0))?.explore(4)?;
/// assert_eq!((atlas.pours_to(1), atlas.pours_to(4)), (Some(4), None));
/// assert_eq!(atlas.plan_to(2).unwrap().end(), [3, 2]);
/// # Ok::<(), jugs_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Atlas {
    /// Retracing writes in the search, though it leaves it as it was.
    search: Arc<Mutex<Search>>,
    amounts: Vec<Reached>,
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
    pub(crate) fn chart(
        mut search: Search,
        most_pours: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        const RECENT: usize = 256;
        // Most levels are repeats. Each place starts with an amount that does not belong there.
        let mut recent: [u64; RECENT] = std::array::from_fn(|place| !(place as u64));
        let (mut amounts, mut tidy_at) = (Vec::with_capacity(RECENT), RECENT);
        search.spread(meter, |search, wave| {
            search.each_batch(wave, |batch, columns| {
                for &amount in columns.iter().flat_map(|column| &column[..batch.len()]) {
                    if std::mem::replace(&mut recent[amount as usize % RECENT], amount) != amount {
                        memory::push(&mut amounts, Reached { amount, pours: wave as u64 })?;
                    }
                }
                if amounts.len() > tidy_at {
                    tidy(&mut amounts);
                    tidy_at = RECENT + amounts.len() * 3 / 2;
                }
                Ok(())
            })?;
            Ok(wave as u64 == most_pours)
        })?;
        tidy(&mut amounts);
        Ok(Self { search: Arc::new(Mutex::new(search)), amounts })
    }

    /// The fewest moves until some jug holds the amount.
    pub fn pours_to(&self, amount: u64) -> Option<u64> {
        let index = self.amounts.binary_search_by_key(&amount, |reached| reached.amount).ok()?;
        Some(self.amounts[index].pours)
    }

    /// Each amount that some jug can hold, in ascending order.
    pub fn amounts(&self) -> impl Iterator<Item = Reached> {
        self.amounts.iter().copied()
    }

    /// The plan that a search for this amount by the fewest moves would give.
    ///
    /// # Panics
    ///
    /// If there is no memory for it.
    pub fn plan_to(&self, amount: u64) -> Option<Plan> {
        let (wave, watch) = (self.pours_to(amount)? as usize, &mut |_| ControlFlow::Continue(()));
        let plan =
            self.search().retrace(wave, &Goal::Amount(amount), 0, &mut Meter::new(u64::MAX, watch));
        Some(plan.expect("there is memory for a plan"))
    }

    /// How many states it holds, the start included.
    pub fn state_count(&self) -> u64 {
        self.search().states()
    }

    /// The levels of each state: by the fewest moves that reach it, and then in ascending order.
    pub fn states(&self) -> impl Iterator<Item = Vec<u64>> {
        let waves = self.search().waves();
        (0..waves).flat_map(|wave| {
            let mut states = Vec::new();
            _ = self.search().each_batch(wave, |batch, columns| {
                states.extend((0..batch.len()).map(|index| Vec::from_iter(row(columns, index))));
                Ok(())
            });
            states.sort_unstable();
            states
        })
    }

    fn search(&self) -> MutexGuard<'_, Search> {
        self.search.lock().expect("no earlier call has panicked")
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Atlas").field("amounts", &self.amounts).finish_non_exhaustive()
    }
}

/// Sorts the amounts, and keeps the fewest moves for each.
fn tidy(amounts: &mut Vec<Reached>) {
    amounts.sort_unstable_by_key(|reached| {
        u128::from(reached.amount) << 64 | u128::from(reached.pours)
    });
    amounts.dedup_by_key(|reached| reached.amount);
}
