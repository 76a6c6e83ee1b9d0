use core::hint::select_unpredictable as select;
use core::mem::swap;

use super::{Integer, JugSet};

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
pub(crate) struct Gap<N> {
    pub litres: N,
    /// How often the loop led by `a` fills it to climb the gap. For `u` it runs backwards, and the
    /// count is negative.
    pub fills: N,
    /// How many turns that takes, with the same sign.
    pub turns: N,
    /// How often it occurs between the totals 0 and `a + b`.
    pub count: N,
}

impl<N: Integer> Gap<N> {
    /// `yes` if the condition holds, field by field so that there is no branch.
    #[inline(always)]
    pub fn select(condition: bool, yes: &Self, no: &Self) -> Self {
        Self {
            litres: select(condition, yes.litres, no.litres),
            fills: select(condition, yes.fills, no.fills),
            turns: select(condition, yes.turns, no.turns),
            count: select(condition, yes.count, no.count),
        }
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

        impl Remainder {
            fn take(&mut self, times: u64, short: &Self, litres: u64) {
                *self = Self { litres, i: self.i + times * short.i, j: self.j + times * short.j };
            }
        }

        let shortfall = (a + b).saturating_sub(c);
        let mut long = Remainder { litres: b, i: 0, j: 1 };
        let mut short = Remainder { litres: a, i: 1, j: 0 };
        let mut long_is_u = true;
        while short.litres >= shortfall && !long.litres.is_multiple_of(short.litres) {
            long.take(long.litres / short.litres, &short, long.litres % short.litres);
            swap(&mut long, &mut short);
            long_is_u = !long_is_u;
        }
        // The last subtractions stop early: when the gaps are equal, or just below the shortfall.
        let excess = (long.litres + short.litres).saturating_sub(shortfall.max(short.litres + 1));
        let times = excess / short.litres;
        long.take(times, &short, long.litres - times * short.litres);
        let (u, v) = if long_is_u { (long, short) } else { (short, long) };
        Self { iu: u.i, ju: u.j, iv: v.i, jv: v.j }
    }
}

impl Pattern<i128> {
    /// How many turns the loops led by `a` and by `b` make before they jam or come round.
    #[inline]
    pub(super) fn turns(self, jugs: JugSet<i128>) -> [i128; 2] {
        let [u, v] = self.gaps(jugs);
        if self.is_free(jugs) { [u.count + v.count - 1; 2] } else { [v.count - 1, u.count - 1] }
    }

    /// How many states the start reaches, itself included.
    pub fn states(self, jugs: JugSet<i128>) -> i128 {
        let ([u, v], [by_a, by_b]) = (self.gaps(jugs), self.turns(jugs));
        // Each turn makes two states, and a jam one more, in which `c` has run dry.
        let (off_start, top) = if self.is_free(jugs) {
            (2 * by_a, jugs.room() - v.litres)
        } else {
            (2 * (by_a + by_b) + 1, jugs.room() - u.litres - v.litres)
        };
        match jugs.c {
            c if c >= jugs.room() => off_start + 2, // the start, and both jugs full
            c if c == top => off_start + 1,
            // The mirror images hang a second staircase from `c`, with two corners at its head.
            _ => 2 * off_start + 3,
        }
    }
}

impl<N> Pattern<N> {
    /// The same pattern in another type.
    #[inline(always)]
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> Pattern<M> {
        let Self { iu, ju, iv, jv } = self;
        Pattern { iu: convert(iu), ju: convert(ju), iv: convert(iv), jv: convert(jv) }
    }

    /// The coefficients in the order that a table stores them.
    #[inline(always)]
    pub fn to_array(self) -> [N; 4] {
        [self.iu, self.ju, self.iv, self.jv]
    }

    #[inline(always)]
    pub(super) fn from_array([iu, ju, iv, jv]: [N; 4]) -> Self {
        Self { iu, ju, iv, jv }
    }
}

impl<N: Integer> Pattern<N> {
    /// An upper bound on how many totals the jugs can reach.
    #[inline]
    pub fn most_totals(self) -> N {
        self.iu + self.ju + self.iv + self.jv + N::ONE
    }

    #[inline(always)]
    pub(crate) fn gaps(self, JugSet { a, b, .. }: JugSet<N>) -> [Gap<N>; 2] {
        let Self { iu, ju, iv, jv } = self;
        let (p, q) = (iu + ju, iv + jv);
        [
            Gap { litres: ju * b - iu * a, fills: N::ZERO - iu, turns: N::ZERO - p, count: q },
            Gap { litres: iv * a - jv * b, fills: iv, turns: q, count: p },
        ]
    }

    /// Whether the loops run all the way round, rather than jam for want of water.
    #[inline(always)]
    pub(super) fn is_free(self, jugs: JugSet<N>) -> bool {
        let [u, v] = self.gaps(jugs);
        u.litres.max(v.litres) >= jugs.shortfall()
    }
}
