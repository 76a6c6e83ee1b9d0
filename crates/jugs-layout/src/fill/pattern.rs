use core::mem::swap;

use super::{Gap, Integer, JugSet};

/// All the answers of a jug set, compressed to the two gaps between its neighbouring totals.
///
/// A *total* is what the two empty jugs come to hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<N> {
    /// The gap that the loop led by `b` climbs.
    pub u: Gap<N>,
    /// The gap that the loop led by `a` climbs.
    pub v: Gap<N>,
}

impl Pattern<i64> {
    /// Works out the pattern in O(log n), for `a + b` below 2⁶².
    ///
    /// This is Euclid's algorithm, stopped as soon as both gaps are less than what `c` lacks to
    /// fill both jugs: the loops jam before they could make a finer one.
    #[inline]
    pub fn of(jugs: JugSet<u64>) -> Self {
        let jugs = jugs.map(|size| size as i64);
        let mut long = Gap { litres: jugs.b, fills: 0, turns: -1 };
        let mut short = Gap { litres: jugs.a, fills: 1, turns: 1 };
        while short.litres >= jugs.shortfall() {
            let (dividend, divisor) = (long.litres as u64, short.litres as u64);
            let litres = (dividend % divisor) as i64;
            if litres == 0 {
                break;
            }
            // The division has left the litres, so its next step need not wait for a product.
            long = Gap { litres, ..long.minus(short.times((dividend / divisor) as i64)) };
            swap(&mut long, &mut short);
        }
        // The last subtractions stop early: when the gaps are equal, or just below the shortfall.
        let excess = long.litres + short.litres - jugs.shortfall().max(short.litres + 1);
        long = long.minus(short.times((excess.max(0) as u64 / short.litres as u64) as i64));
        let long_is_u = long.turns < 0;
        Self { u: Gap::select(long_is_u, long, short), v: Gap::select(long_is_u, short, long) }
    }

    /// The four counts that a table stores. Panics unless each fits in a byte.
    pub(super) fn pack(self) -> [u8; 4] {
        let counts = [-self.u.fills, -self.u.turns, self.v.fills, self.v.turns];
        counts.map(|count| count.try_into().expect("the table's counts fit in a byte"))
    }

    /// An upper bound on how many totals the jugs can reach.
    #[inline]
    pub fn most_totals(self) -> u64 {
        self.lap().turns as u64 + 1
    }

    /// How many turns the loops led by `a` and by `b` make before they jam or come round.
    #[inline]
    pub(super) fn turns(self, jugs: JugSet<u64>) -> [u64; 2] {
        let is_free = self.is_free(jugs.map(|size| size as i64));
        let ends = if is_free { [self.lap().turns; 2] } else { [-self.u.turns, self.v.turns] };
        ends.map(|end| end as u64 - 1)
    }

    /// How many states the start reaches, itself included.
    pub fn states(self, jugs: JugSet<u64>) -> u64 {
        let [by_a, by_b] = self.turns(jugs);
        let jugs = jugs.map(|size| size as i64);
        // Each turn makes two states, and a jam one more, in which `c` has run dry.
        let (off_start, top) = if self.is_free(jugs) {
            (2 * by_a, jugs.room() - self.v.litres)
        } else {
            (2 * (by_a + by_b) + 1, self.top(jugs).litres)
        };
        match jugs.c {
            c if c >= jugs.room() => off_start + 2, // the start, and both jugs full
            c if c == top => off_start + 1,
            // The mirror images hang a second staircase from `c`, with two corners at its head.
            _ => 2 * off_start + 3,
        }
    }
}

impl<N: Integer> Pattern<N> {
    /// The same pattern in another type.
    #[inline(always)]
    pub fn map<M>(self, convert: impl Fn(N) -> M + Copy) -> Pattern<M> {
        Pattern { u: self.u.map(convert), v: self.v.map(convert) }
    }

    /// Undoes [`Pattern::pack`].
    #[inline(always)]
    pub(super) fn unpack([u_fills, u_turns, v_fills, v_turns]: [N; 4], jugs: JugSet<N>) -> Self {
        let gap = |fills, turns| Gap { litres: fills * jugs.room() - turns * jugs.b, fills, turns };
        Self { u: gap(-u_fills, -u_turns), v: gap(v_fills, v_turns) }
    }

    /// Makes Euclid's next subtraction if the jugs have the water for it. A litre more in `c` never
    /// pays for more than one.
    #[inline(always)]
    pub(super) fn refined(self, jugs: JugSet<N>) -> Self {
        let Self { u, v } = self;
        let jammed_at = jugs.shortfall() - N::ONE;
        let cut = |gap: Gap<N>, by: Gap<N>| {
            Gap::select(gap.litres > by.litres.max(jammed_at), gap.minus(by), gap)
        };
        Self { u: cut(u, v), v: cut(v, u) }
    }

    /// Whether the loops run all the way round, rather than jam for want of water.
    #[inline(always)]
    pub(super) fn is_free(self, jugs: JugSet<N>) -> bool {
        self.u.litres.max(self.v.litres) >= jugs.shortfall()
    }

    /// Up `v` and down `u`. Where the gaps are equal, that is once round a loop.
    #[inline(always)]
    pub(crate) fn lap(self) -> Gap<N> {
        self.v.minus(self.u)
    }

    /// The largest total of loops that jam.
    #[inline(always)]
    pub(super) fn top(self, jugs: JugSet<N>) -> Gap<N> {
        Gap { litres: jugs.room(), fills: N::ONE, turns: N::ZERO }.minus(self.u).minus(self.v)
    }
}
