use core::hint::select_unpredictable as select;

use super::candidates::Candidates;
use super::{Integer, JugSet, Pattern};

/// The answer to a Fill puzzle, in some type of integer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Fill<N> {
    /// The target or, if no jug can hold it, the largest reachable amount below it.
    pub amount: N,
    /// The fewest litres poured until some jug holds the amount.
    pub poured: N,
}

impl<N: Integer> Fill<N> {
    /// The answer for a target of at most `c`, by the shortest chain of arithmetic.
    #[inline(always)]
    pub fn of(jugs: JugSet<N>, pattern: impl FnOnce() -> Pattern<N>, target: N) -> Self {
        Candidates::choose(
            jugs,
            pattern,
            target,
            #[inline(always)]
            |candidates| candidates.best(),
        )
    }

    /// The same answer without a branch, so that a batch vectorises.
    #[inline(always)]
    pub fn branchless(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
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

impl<N: Integer> Candidates<N> {
    /// The largest amount within the target, by the fewest litres. Leaving out the moves, which
    /// an [`Outline`](super::Outline) counts, saves a fifth of a random lookup.
    #[inline(always)]
    fn best(self) -> Fill<N> {
        let Self { jugs, held, left, .. } = self;
        let cheaper = |x: Fill<N>, y: Fill<N>| Fill { poured: x.poured.min(y.poured), ..x };
        let held = cheaper(held[0].holding(jugs).answer, held[1].holding(jugs).answer);
        let left = cheaper(left[0].leaving(jugs).answer, left[1].leaving(jugs).answer);
        let left_amount = self.within_target(left.amount);
        let held = Fill::select(left_amount == held.amount, cheaper(held, left), held);
        Fill::select(left_amount > held.amount, left, held)
    }
}
