use jugs_layout::fill::{Integer, JugSet, Outline, Pattern};

use crate::plan::{Plan, Source};
use crate::{FILL_TABLE_MAX, Measure};

/// Valid jugs of any size with their pattern, from which each target's plan follows in O(1).
#[derive(Clone, Copy, Debug)]
pub(super) struct Planner {
    /// As the caller gave them.
    pub sizes: [u64; 3],
    pub pattern: Pattern<i64>,
}

impl Planner {
    #[inline(always)]
    pub fn new(sizes: [u64; 3]) -> Self {
        let jugs = JugSet::new(sizes);
        let pattern = if jugs.c <= FILL_TABLE_MAX.into() {
            jugs_data::fill_table().pattern(jugs.map(|size| size as u32))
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
    pub fn plan(&self, target: u64, measure: Measure) -> Plan<3> {
        // Within the table, 64 bits save a quarter of the time of 128.
        if self.jugs().c <= FILL_TABLE_MAX.into() {
            self.plan_in::<i64>(target, measure)
        } else {
            self.wide_plan(target, measure)
        }
    }

    #[inline(never)]
    fn wide_plan(self, target: u64, measure: Measure) -> Plan<3> {
        self.plan_in::<i128>(target, measure)
    }

    #[inline(always)]
    fn plan_in<N: Integer + From<i64> + Into<i128>>(
        &self,
        target: u64,
        measure: Measure,
    ) -> Plan<3> {
        let jugs = self.jugs();
        let convert = |litres: u64| N::from(litres as i64);
        let pattern = self.pattern.map(N::from);
        let target = convert(target.min(jugs.c));
        let outline = Outline::closest(jugs.map(convert), pattern, target, measure);
        Plan::new(outline, self.sizes, Source::LastJug(jugs.c))
    }
}
