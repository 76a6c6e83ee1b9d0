use core::hint::select_unpredictable as select;

use super::{Fill, Gap, Integer, JugSet, Outline};
use crate::loops;

/// The point at which a loop first reaches a total.
///
/// Each stop shows two amounts: the total, and what is left in `c`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop<N> {
    pub total: N,
    /// The litres drawn from `c` on the way.
    pub drawn: N,
    /// The turns begun on the way. The stop lies in the middle of the last.
    pub turns: N,
    pub lead: N,
    pub other: N,
}

impl<N: Integer> Stop<N> {
    /// The stop that lies so far above 0. If the gap is climbed forwards, `a` leads.
    #[inline(always)]
    pub fn new(JugSet { a, b, .. }: JugSet<N>, gap: Gap<N>) -> Self {
        let Gap { litres: total, fills, turns } = gap;
        let a_leads = fills > N::ZERO;
        Self {
            total,
            drawn: select(a_leads, fills * a, total - fills * a),
            turns: turns.max(-turns),
            lead: select(a_leads, a, b),
            other: select(a_leads, b, a),
        }
    }

    /// The plan to leave `c − total` in `c`, which ends at the stop.
    #[inline(always)]
    pub fn leaving(self, jugs: JugSet<N>) -> Outline<N> {
        // No loop fills both jugs, but that is how a mirror image opens.
        let mirrored = self.total == jugs.room();
        let pours = select(mirrored, N::ONE + N::ONE, self.pours().max(N::ZERO));
        let poured = self.litres().max(self.total);
        self.outline(jugs, Fill { amount: jugs.c - self.total, poured }, pours, mirrored)
    }

    /// The plan to have the total in one jug.
    #[inline(always)]
    pub fn holding(self, jugs: JugSet<N>) -> Outline<N> {
        let mirrored = self.total > jugs.b;
        let by_jug = |in_lead: N, in_other: N, in_c: N| {
            select(self.total <= self.lead, in_lead, select(mirrored, in_c, in_other))
        };
        // The lead holds it one move before the stop, the other one move after, and `c` at the stop
        // of the mirror image, which first empties `c` in two moves.
        let poured = self.litres() + by_jug(-self.other, self.lead, jugs.c);
        let pours = self.pours() + by_jug(-N::ONE, N::ONE, N::ONE + N::ONE);
        // The bounds bite only at the start and after the first move.
        let answer = Fill { amount: self.total, poured: poured.max(self.total) };
        self.outline(jugs, answer, pours.max(self.turns), mirrored)
    }

    /// The plan to have a total from 1 to `b` in `a` or in `b`, and nothing in the other.
    #[inline(always)]
    pub fn holding_alone(self, jugs: JugSet<N>) -> Outline<N> {
        if self.total > self.lead {
            return self.holding(jugs);
        }
        self.outline(jugs, Fill { amount: self.total, poured: self.litres() }, self.pours(), false)
    }

    #[inline(always)]
    fn litres(self) -> N {
        loops::litres(self.drawn, self.total.min(self.lead), self.total)
    }

    #[inline(always)]
    fn pours(self) -> N {
        self.turns + self.turns - N::ONE
    }

    #[inline(always)]
    fn outline(self, jugs: JugSet<N>, answer: Fill<N>, pours: N, mirrored: bool) -> Outline<N> {
        Outline { answer, pours, led_by_a: self.lead == jugs.a, mirrored }
    }
}
