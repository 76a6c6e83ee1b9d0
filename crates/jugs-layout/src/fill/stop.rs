use core::hint::select_unpredictable as select;

use super::{JugSet, Number, Route};
use crate::loops;

/// The point at which a loop first reaches a total.
///
/// A loop fills its *lead* jug from `c`, pours it into the *other*, and returns the other to `c`
/// whenever that is full. Each stop shows two amounts: the total, and what is left in `c`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop<N> {
    pub total: N,
    /// The litres drawn from `c` on the way.
    drawn: N,
    lead: N,
    other: N,
}

impl<N: Number> Stop<N> {
    /// The stop at `total = turns·a − j·b`. If `turns` is positive, `a` leads.
    #[inline(always)]
    pub fn new(JugSet { a, b, .. }: JugSet<N>, total: N, turns: N) -> Self {
        let a_leads = turns > N::ZERO;
        let drawn = select(a_leads, turns * a, total - turns * a);
        Self { total, drawn, lead: select(a_leads, a, b), other: select(a_leads, b, a) }
    }

    #[inline(always)]
    pub fn led_by_a(JugSet { a, b, .. }: JugSet<N>, total: N, drawn: N) -> Self {
        Self { total, drawn, lead: a, other: b }
    }

    #[inline(always)]
    pub fn led_by_b(JugSet { a, b, .. }: JugSet<N>, total: N, drawn: N) -> Self {
        Self { total, drawn, lead: b, other: a }
    }

    #[inline(always)]
    fn loop_litres(self) -> N {
        loops::litres(self.drawn, self.total.min(self.lead), self.total)
    }

    /// The litres poured until `c − total` is left in `c`.
    #[inline(always)]
    pub fn litres_to_leave(self) -> N {
        // The bound bites only when both jugs are simply filled.
        self.loop_litres().max(self.total)
    }

    /// The litres poured until one jug holds the total.
    #[inline(always)]
    pub fn litres_to_hold(self, jugs: JugSet<N>) -> N {
        let in_lead = N::ZERO - self.other; // one pour before the stop
        let in_other = self.lead; // one pour after it
        let in_c = jugs.c; // by the mirror image, which first empties `c`
        let beyond_lead = select(self.total <= jugs.b, in_other, in_c);
        let change = select(self.total <= self.lead, in_lead, beyond_lead);
        // The bound bites only at the start and after the first pour.
        (self.loop_litres() + change).max(self.total)
    }
}

impl Stop<i128> {
    /// Two pours for each fill and each return, but for the last.
    fn loop_pours(self) -> i128 {
        let fills = self.drawn.over(self.lead);
        let returns = (self.drawn - self.total).max(0).over(self.other);
        (2 * (fills + returns) - 1).max(0)
    }

    fn route(self, jugs: JugSet<i128>, mirrored: bool, pours: i128) -> Route {
        let jugs = jugs.map(|size| size as u64);
        Route { jugs, led_by_a: self.lead as u64 == jugs.a, mirrored, pours: pours as u64 }
    }

    /// The route that [`Self::litres_to_leave`] prices.
    pub fn route_to_leave(self, jugs: JugSet<i128>) -> Route {
        if self.total == jugs.room() && self.litres_to_leave() == self.total {
            // Filling both jugs is how the mirror image opens.
            return self.route(jugs, true, 2);
        }
        self.route(jugs, false, self.loop_pours())
    }

    /// The route until one jug holds a total of at most `b` and the other nothing, and its litres.
    pub fn route_to_isolate(self, jugs: JugSet<i128>) -> (Route, i128) {
        let (pours, litres) = if self.total > self.lead { (1, self.lead) } else { (0, 0) };
        (self.route(jugs, false, self.loop_pours() + pours), self.loop_litres() + litres)
    }

    /// The route that [`Self::litres_to_hold`] prices.
    pub fn route_to_hold(self, jugs: JugSet<i128>) -> Route {
        let pours = self.loop_pours();
        match self.total {
            total if total > jugs.b => self.route(jugs, true, pours + 2),
            total if total > self.lead => self.route(jugs, false, pours + 1),
            _ if pours > 1 => self.route(jugs, false, pours - 1),
            _ => self.route(jugs, false, pours),
        }
    }
}
