use core::hint::select_unpredictable as select;

use super::{Candidates, JugSet, Number, Pattern};

/// An amount, and the litres poured to measure it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<N> {
    /// What some jug holds in the end.
    pub amount: N,
    /// The litres poured on the way.
    pub poured: N,
}

impl<N: Number> Answer<N> {
    /// The answer for a target of at most `c`, by the shortest chain of steps.
    ///
    /// What the sizes alone decide is asked first, so that the processor settles its guesses
    /// before the pattern arrives.
    #[inline(always)]
    pub fn of(jugs: JugSet<N>, pattern: impl FnOnce() -> Pattern<N>, target: N) -> Self {
        if jugs.b == jugs.c {
            return Candidates::scooped(jugs, target).best();
        }
        let pattern = pattern();
        if jugs.shortfall() <= N::ZERO || pattern.is_free(jugs) {
            Candidates::free(jugs, pattern, target).best()
        } else {
            Candidates::jammed(jugs, pattern, target).best()
        }
    }

    /// The same answer without a branch, so that a batch vectorises.
    #[inline(always)]
    pub(super) fn branchless(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let free = Candidates::free(jugs, pattern, target).best();
        let jammed = Candidates::jammed(jugs, pattern, target).best();
        Self::select(pattern.is_free(jugs), free, jammed)
    }

    #[inline(always)]
    pub(super) fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self {
            amount: select(condition, yes.amount, no.amount),
            poured: select(condition, yes.poured, no.poured),
        }
    }
}
