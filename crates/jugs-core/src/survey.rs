use std::ops::ControlFlow;

use crate::avoided::Avoided;
use crate::rules::Rules;
use crate::search::{Cost, Dense, LitresFirst, Search, State, Visitor};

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
    search: Search<Dense, LitresFirst>,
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
        let mut costs = Costs([LitresFirst::UNREACHED; 256]);
        self.search.run(
            Rules { sizes: &sizes, tap: false, avoided: &Avoided::default() },
            &[0, 0, sizes[2]],
            &mut costs,
        );

        let mut below = Reach { amount: 0, poured: 0, pours: 0 };
        std::array::from_fn(|target| {
            let cost = costs.0[target];
            if cost != LitresFirst::UNREACHED {
                let (poured, pours) = (cost.rank() as u32, cost.pours());
                below = Reach { amount: target as u8, poured, pours };
            }
            below
        })
    }
}

/// The least cost of each amount.
struct Costs([LitresFirst; 256]);

impl Visitor<LitresFirst> for Costs {
    #[inline]
    fn settle(&mut self, _: State, levels: &[u64], cost: LitresFirst) {
        for &level in levels {
            self.0[level as usize] = cost.min(self.0[level as usize]);
        }
    }

    fn proceed(&mut self, _: usize) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}
