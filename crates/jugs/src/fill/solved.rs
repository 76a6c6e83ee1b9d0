use jugs_layout::fill::{Fewest, Integer, JugSet, Pattern, Way};

use super::table;
use crate::FILL_TABLE_MAX;
use crate::plan::{Full, Plan};

/// Valid jugs of any size with their pattern, from which each target's plan follows in O(1).
#[derive(Clone, Copy, Debug)]
pub(super) struct Solved {
    /// As the caller gave them.
    pub sizes: [u64; 3],
    pub pattern: Pattern<i64>,
}

impl Solved {
    #[inline(always)]
    pub fn new(sizes: [u64; 3]) -> Self {
        let jugs = JugSet::new(sizes);
        let pattern = if jugs.c <= FILL_TABLE_MAX.into() {
            table().pattern(jugs.map(|size| size as u32))
        } else {
            Pattern::of(jugs)
        };
        Self { sizes, pattern }
    }

    #[inline(always)]
    pub fn jugs(&self) -> JugSet<u64> {
        JugSet::new(self.sizes)
    }

    /// The best plan to the largest amount within the target.
    #[inline(always)]
    pub fn plan(&self, target: u64, fewest: Fewest) -> Plan {
        if self.jugs().c <= FILL_TABLE_MAX.into() {
            self.plan_in::<i64>(target, fewest)
        } else {
            self.wide_plan(target, fewest)
        }
    }

    #[inline(never)]
    fn wide_plan(self, target: u64, fewest: Fewest) -> Plan {
        self.plan_in::<i128>(target, fewest)
    }

    #[inline(always)]
    fn plan_in<N: Integer + From<i64> + Into<i128>>(&self, target: u64, fewest: Fewest) -> Plan {
        let (jugs, convert) = (self.jugs(), |litres: u64| N::from(litres as i64));
        let (pattern, target) = (self.pattern.map(N::from), convert(target.min(jugs.c)));
        let way = Way::closest(jugs.map(convert), pattern, target, fewest);
        Plan::new(way, self.sizes, Full::Last)
    }
}
