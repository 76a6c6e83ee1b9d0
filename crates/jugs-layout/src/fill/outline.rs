use core::hint::select_unpredictable as select;

use super::candidates::Candidates;
use super::routes::route;
use super::stop::Stop;
use super::{Fill, Integer, JugSet, Pattern};
use crate::Measure;
use crate::loops::{Loop, Route};

/// A plan from Fill's start in brief: its answer, its length, and which of the four routes it takes.
#[derive(Clone, Copy, Debug)]
pub struct Outline<N> {
    /// What it measures and pours.
    pub answer: Fill<N>,
    /// The number of moves.
    pub pours: N,
    pub(super) led_by_a: bool,
    pub(super) mirrored: bool,
}

impl<N: Integer> Outline<N> {
    /// The best plan to the largest amount within a target of at most `c`.
    #[inline(always)]
    pub fn closest(jugs: JugSet<N>, pattern: Pattern<N>, target: N, measure: Measure) -> Self {
        Candidates::choose(
            jugs,
            || pattern,
            target,
            #[inline(always)]
            |candidates| Self::best(candidates, measure),
        )
    }

    /// The shortest plan to have exactly the target, of at most `b`, in `a` or in `b`.
    #[inline]
    pub fn holding(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Option<Self> {
        let [x, y] = Self::stops_at(jugs, pattern, target)?;
        Some(x.holding(jugs).or_better(y.holding(jugs), Measure::Pours))
    }

    /// As [`Self::holding`], for a target above 0, with the rest of the water in `c`.
    #[inline]
    pub fn holding_alone(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Option<Self> {
        let [x, y] = Self::stops_at(jugs, pattern, target)?;
        Some(x.holding_alone(jugs).or_better(y.holding_alone(jugs), Measure::Pours))
    }

    /// The route that it takes, for the empty jugs in either order and then the full one.
    #[inline(always)]
    pub fn route(self, [x, y, water]: [u64; 3]) -> Route {
        let jugs = [x.min(water), y.min(water)];
        let a_is_first = x <= y;
        route(Loop { jugs, led_by_first: self.led_by_a == a_is_first }, self.mirrored, water)
    }

    #[inline(always)]
    fn best(candidates: Candidates<N>, measure: Measure) -> Self {
        let Candidates { jugs, held, left, .. } = candidates;
        let held = held[0].holding(jugs).or_better(held[1].holding(jugs), measure);
        let left = left[0].leaving(jugs).or_better(left[1].leaving(jugs), measure);
        let gain = candidates.within_target(left.answer.amount) - held.answer.amount;
        Self::select((gain > N::ZERO) | ((gain == N::ZERO) & left.beats(held, measure)), left, held)
    }

    /// Where the loops reach exactly a total that one jug can hold, if they do.
    #[inline(always)]
    fn stops_at(jugs: JugSet<N>, pattern: Pattern<N>, total: N) -> Option<[Stop<N>; 2]> {
        let held = Candidates::choose(jugs, || pattern, total, |candidates| candidates.held);
        (held[0].total == total).then_some(held)
    }

    #[inline(always)]
    fn beats(self, rival: Self, measure: Measure) -> bool {
        let costs = |plan: Self| match measure {
            Measure::Pours => (plan.pours, plan.answer.poured),
            Measure::Litres => (plan.answer.poured, plan.pours),
        };
        let [(first, second), (rival_first, rival_second)] = [self, rival].map(costs);
        // Counts are whole, so the tie-break can be worth one of the first.
        first < rival_first + select(second < rival_second, N::ONE, N::ZERO)
    }

    #[inline(always)]
    fn or_better(self, rival: Self, measure: Measure) -> Self {
        Self::select(rival.beats(self, measure), rival, self)
    }

    #[inline(always)]
    fn select(condition: bool, yes: Self, no: Self) -> Self {
        Self {
            answer: Fill::select(condition, yes.answer, no.answer),
            pours: select(condition, yes.pours, no.pours),
            led_by_a: select(condition, yes.led_by_a, no.led_by_a),
            mirrored: select(condition, yes.mirrored, no.mirrored),
        }
    }
}
