use std::convert::Infallible;
use std::ops::ControlFlow;

use crate::rules::Rules;
use crate::search::{Cost, Dense, LitresFirst, Search, Store};

/// The answer to one Fill target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// The target or, if no jug can hold it, the largest reachable amount below it.
    pub amount: u8,
    /// The fewest litres poured until some jug holds the amount.
    pub poured: u32,
    /// The fewest pours that pour so few litres.
    pub pours: u32,
}

/// Answers every Fill target of small jugs in one search. Reuse it: it keeps its memory.
///
/// ```
/// let reach = jugs_core::Survey::default().fill([96, 97, 199])[62];
/// assert_eq!((reach.poured, reach.amount), (9859, 62));
/// ```
pub struct Survey {
    search: Search<Dense<LitresFirst>>,
}

impl Default for Survey {
    fn default() -> Self {
        Self { search: Search::new(Dense::new()) }
    }
}

impl Survey {
    /// The answers for jugs of which the last is full, indexed by target.
    pub fn fill(&mut self, jugs: [u8; 3]) -> [Reach; 256] {
        let sizes = jugs.map(u64::from);
        let mut costs = [LitresFirst::UNREACHED; 256];
        let rules = Rules { sizes: &sizes, tap: false };
        let ControlFlow::Continue(()) =
            self.search.run::<Infallible>(rules, &[0, 0, sizes[2]], |store, state, levels| {
                for &level in levels {
                    let cost = &mut costs[level as usize];
                    *cost = store.cost(state).min(*cost);
                }
                ControlFlow::Continue(())
            });

        let mut below = Reach { amount: 0, poured: 0, pours: 0 };
        std::array::from_fn(|target| {
            let cost = costs[target];
            if cost != LitresFirst::UNREACHED {
                let (poured, pours) = (cost.litres() as u32, cost.pours());
                below = Reach { amount: target as u8, poured, pours };
            }
            below
        })
    }
}
