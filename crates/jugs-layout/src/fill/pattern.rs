use core::hint::select_unpredictable as select;
use core::mem::swap;

use super::{JugSet, Number};

/// All the answers of a jug set, compressed to four numbers.
///
/// A *total* is what the two empty jugs come to hold together. Neighbouring totals lie one of two
/// *gaps* apart, and the pattern says how the jugs make these:
/// `u = ju·b − iu·a` and `v = iv·a − jv·b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<N> {
    iu: N,
    ju: N,
    iv: N,
    jv: N,
}

/// A distance between neighbouring totals.
#[derive(Clone, Copy)]
pub(super) struct Gap<N> {
    pub litres: N,
    /// The multiple of `a` in it; negative for `u`.
    pub turns: N,
    /// How often it occurs between the totals 0 and `a + b`.
    pub count: N,
}

impl<N: Number> Gap<N> {
    /// The shorter gap, then the longer.
    #[inline(always)]
    pub fn sorted(u: Self, v: Self) -> [Self; 2] {
        let in_order = u.litres <= v.litres;
        let choose = |yes: Self, no: Self| Self {
            litres: select(in_order, yes.litres, no.litres),
            turns: select(in_order, yes.turns, no.turns),
            count: select(in_order, yes.count, no.count),
        };
        [choose(u, v), choose(v, u)]
    }
}

impl Pattern<u64> {
    /// Works out the pattern in O(log n), for jugs below 2⁶³.
    ///
    /// This is Euclid's algorithm, stopped as soon as both gaps are less than what `c` lacks to
    /// fill both jugs: the loops jam before they could make a finer one.
    #[inline]
    pub fn of(JugSet { a, b, c }: JugSet<u64>) -> Self {
        struct Remainder {
            litres: u64,
            i: u64,
            j: u64,
        }

        let shortfall = (a + b).saturating_sub(c);
        let mut long = Remainder { litres: b, i: 0, j: 1 };
        let mut short = Remainder { litres: a, i: 1, j: 0 };
        let mut long_is_u = true;
        while let Some(excess) = long.litres.checked_sub(shortfall.max(short.litres + 1)) {
            let times = excess / short.litres + 1;
            long.litres -= times * short.litres;
            long.i += times * short.i;
            long.j += times * short.j;
            if long.litres < short.litres {
                swap(&mut long, &mut short);
                long_is_u = !long_is_u;
            }
        }
        let (u, v) = if long_is_u { (long, short) } else { (short, long) };
        Self { iu: u.i, ju: u.j, iv: v.i, jv: v.j }
    }
}

impl<N> Pattern<N> {
    /// The same pattern in another type.
    #[inline(always)]
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Pattern<M> {
        let Self { iu, ju, iv, jv } = self;
        Pattern { iu: convert(iu), ju: convert(ju), iv: convert(iv), jv: convert(jv) }
    }
}

impl Pattern<u8> {
    /// The pattern as a table stores it.
    pub fn to_bytes(self) -> [u8; 4] {
        [self.iu, self.ju, self.iv, self.jv]
    }

    #[inline(always)]
    pub(super) fn from_bytes([iu, ju, iv, jv]: [u8; 4]) -> Self {
        Self { iu, ju, iv, jv }
    }
}

impl<N: Number> Pattern<N> {
    /// An upper bound on how many totals the jugs can reach.
    #[inline]
    pub fn most_totals(self) -> N {
        self.iu + self.ju + self.iv + self.jv + N::ONE
    }

    #[inline(always)]
    pub(super) fn gaps(self, JugSet { a, b, .. }: JugSet<N>) -> [Gap<N>; 2] {
        let Self { iu, ju, iv, jv } = self;
        [
            Gap { litres: ju * b - iu * a, turns: N::ZERO - iu, count: iv + jv },
            Gap { litres: iv * a - jv * b, turns: iv, count: iu + ju },
        ]
    }

    /// Whether the loops run all the way round, rather than jam for want of water.
    #[inline(always)]
    pub(super) fn is_free(self, jugs: JugSet<N>) -> bool {
        let [u, v] = self.gaps(jugs);
        u.litres.max(v.litres) >= jugs.shortfall()
    }
}
