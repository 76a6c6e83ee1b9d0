use core::hint::select_unpredictable as select;

use super::candidates::Candidates;
use super::stop::Stop;
use super::{Answer, Integer, JugSet, Pattern, Route};

/// An answer and the moves behind it.
#[derive(Clone, Copy, Debug)]
pub struct Way<N> {
    /// What it measures and pours.
    pub answer: Answer<N>,
    /// The number of moves.
    pub pours: N,
    pub(super) led_by_a: bool,
    pub(super) mirrored: bool,
}

/// Which count decides between ways to the same amount. The other breaks ties.
#[derive(Clone, Copy, Debug)]
pub enum Fewest {
    /// The number of moves.
    Pours,
    /// The litres poured.
    Litres,
}

impl<N: Integer> Way<N> {
    /// The best way to the largest amount within a target of at most `c`.
    #[inline(always)]
    pub fn closest(jugs: JugSet<N>, pattern: Pattern<N>, target: N, fewest: Fewest) -> Self {
        Candidates::choose(
            jugs,
            || pattern,
            target,
            #[inline(always)]
            |candidates| Self::best(candidates, fewest),
        )
    }

    /// The shortest way to have exactly the target, of at most `b`, in `a` or in `b`.
    #[inline]
    pub fn holding(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Option<Self> {
        Self::exact(jugs, pattern, target, Stop::holding)
    }

    /// As [`Self::holding`], for a target above 0, with the rest of the water in `c`.
    #[inline]
    pub fn isolating(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Option<Self> {
        Self::exact(jugs, pattern, target, Stop::isolating)
    }

    /// The route that it takes.
    #[inline(always)]
    pub fn route(self, jugs: JugSet<u64>) -> Route {
        Route { jugs, led_by_a: self.led_by_a, mirrored: self.mirrored }
    }

    #[inline(always)]
    fn best(
        candidates @ Candidates { jugs, held, left, .. }: Candidates<N>,
        fewest: Fewest,
    ) -> Self {
        let held = held[0].holding(jugs).or_better(held[1].holding(jugs), fewest);
        let left = left[0].leaving(jugs).or_better(left[1].leaving(jugs), fewest);
        let gain = candidates.within_target(left.answer.amount) - held.answer.amount;
        Self::select((gain > N::ZERO) | ((gain == N::ZERO) & left.beats(held, fewest)), left, held)
    }

    #[inline(always)]
    fn exact(
        jugs: JugSet<N>,
        pattern: Pattern<N>,
        target: N,
        way: impl Fn(Stop<N>, JugSet<N>) -> Self,
    ) -> Option<Self> {
        let [x, y] = Candidates::choose(jugs, || pattern, target, |candidates| candidates.held);
        (x.total == target).then(|| way(x, jugs).or_better(way(y, jugs), Fewest::Pours))
    }

    #[inline(always)]
    fn beats(self, rival: Self, fewest: Fewest) -> bool {
        let [(first, second), (rival_first, rival_second)] =
            [self, rival].map(|way| match fewest {
                Fewest::Pours => (way.pours, way.answer.poured),
                Fewest::Litres => (way.answer.poured, way.pours),
            });
        // Counts are whole, so the tie-break can be worth one of the first.
        first < rival_first + select(second < rival_second, N::ONE, N::ZERO)
    }

    #[inline(always)]
    fn or_better(self, rival: Self, fewest: Fewest) -> Self {
        Self::select(rival.beats(self, fewest), rival, self)
    }

    #[inline(always)]
    fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self {
            answer: Answer::select(condition, yes.answer, no.answer),
            pours: select(condition, yes.pours, no.pours),
            led_by_a: select(condition, yes.led_by_a, no.led_by_a),
            mirrored: select(condition, yes.mirrored, no.mirrored),
        }
    }
}
