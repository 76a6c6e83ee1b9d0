use jugs_layout::fill::{Candidates, Fewest, Integer, JugSet, Pattern, Slot};

use super::table;
use crate::FILL_TABLE_MAX;
use crate::plan::{Full, Plan};

/// Valid jugs of any size with their pattern, from which each target's plan follows in O(1).
#[derive(Clone, Copy, Debug)]
pub(super) struct Solved {
    /// As the caller gave them.
    pub sizes: [u64; 3],
    pub pattern: Pattern<u64>,
}

impl Solved {
    #[inline(always)]
    pub fn new(sizes: [u64; 3]) -> Self {
        let jugs = JugSet::new(sizes);
        let pattern = if jugs.c <= FILL_TABLE_MAX.into() {
            table().pattern(Slot::of(jugs.map(|size| size as u32))).map(u64::from)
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
            self.plan_in(|number| number as i64, target, fewest)
        } else {
            self.wide_plan(target, fewest)
        }
    }

    #[inline(never)]
    fn wide_plan(self, target: u64, fewest: Fewest) -> Plan {
        self.plan_in(i128::from, target, fewest)
    }

    #[inline(always)]
    fn plan_in<N>(&self, convert: impl Fn(u64) -> N + Copy, target: u64, fewest: Fewest) -> Plan
    where
        N: Integer + Into<i128>,
    {
        let (jugs, pattern) = (self.jugs(), || self.pattern.map(convert));
        let way = Candidates::choose(
            jugs.map(convert),
            pattern,
            convert(target.min(jugs.c)),
            #[inline(always)]
            |candidates| candidates.best_way(fewest),
        );
        Plan::new(way, self.sizes, Full::Last)
    }
}
