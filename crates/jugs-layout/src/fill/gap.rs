use core::hint::select_unpredictable as select;

use super::Integer;

/// A distance between two totals, and how the loop led by `a` climbs it.
///
/// Where the loop must run backwards to do so, both counts are negative. Either way,
/// `litres = fills·a − (turns − fills)·b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap<N> {
    /// The distance.
    pub litres: N,
    /// How often it fills `a`.
    pub fills: N,
    /// How many turns it takes: those that fill `a`, and those that return `b`.
    pub turns: N,
}

impl<N> Gap<N> {
    #[inline(always)]
    pub(super) fn map<M>(self, convert: impl Fn(N) -> M) -> Gap<M> {
        Gap { litres: convert(self.litres), fills: convert(self.fills), turns: convert(self.turns) }
    }
}

impl<N: Integer> Gap<N> {
    /// So many of this gap.
    #[inline(always)]
    pub fn times(self, factor: N) -> Self {
        self.map(|number| number * factor)
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        self.zip(other, |x, y| x + y)
    }

    /// Up this gap and down the other.
    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        self.zip(other, |x, y| x - y)
    }

    /// `yes` if the condition holds, field by field so that there is no branch.
    #[inline(always)]
    pub(super) fn select(condition: bool, yes: Self, no: Self) -> Self {
        yes.zip(no, |yes, no| select(condition, yes, no))
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(N, N) -> N) -> Self {
        Self {
            litres: join(self.litres, other.litres),
            fills: join(self.fills, other.fills),
            turns: join(self.turns, other.turns),
        }
    }
}
