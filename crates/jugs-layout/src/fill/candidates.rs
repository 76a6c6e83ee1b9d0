use core::hint::select_unpredictable as select;

use super::pattern::Gap;
use super::stop::Stop;
use super::{Answer, JugSet, Number, Pattern, Route};

/// An answer and the pours behind it.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// What the route measures and costs.
    pub answer: Answer<i128>,
    /// The pours.
    pub route: Route,
}

/// The stops that can answer a target: two totals, each on both loops. Where only one loop reaches a
/// total, its stop is repeated.
#[derive(Clone, Copy, Debug)]
pub struct Candidates<N> {
    jugs: JugSet<N>,
    target: N,
    /// The largest total that one jug can hold without passing the target.
    held: [Stop<N>; 2],
    /// The total that leaves in `c` the amount nearest the target, perhaps too much.
    left: [Stop<N>; 2],
}

impl<N: Number> Candidates<N> {
    /// The candidates for a target of at most `c`.
    #[inline(always)]
    pub fn new(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        if pattern.is_free(jugs) {
            Self::free(jugs, pattern, target)
        } else {
            Self::jammed(jugs, pattern, target)
        }
    }

    /// Jug `b` can take all the water, so `a` only scoops from `c` into it. No pattern is needed.
    #[inline(always)]
    pub(super) fn scooped(jugs: JugSet<N>, target: N) -> Self {
        let in_scoops = |litres: N| litres.over(jugs.a) * jugs.a;
        let (held, taken) = (in_scoops(target), in_scoops(jugs.c - target + jugs.a - N::ONE));
        let [held, left] = [Stop::led_by_a(jugs, held, held), Stop::led_by_a(jugs, taken, taken)];
        Self { jugs, target, held: [held; 2], left: [left; 2] }
    }

    /// Both gaps are `gcd(a, b)`, and both loops reach each multiple of it.
    #[inline(always)]
    pub(super) fn free(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let gcd = pattern.gaps(jugs)[1].litres;
        // Only the mirror image gathers a total above `b` in one jug, and it must empty `c`.
        let most_held = select(jugs.shortfall() > N::ZERO, target, target.min(jugs.b));
        let least_taken = (jugs.c - target).min(jugs.room());
        Self {
            jugs,
            target,
            held: Self::on_both_loops(jugs, pattern, most_held.over(gcd)),
            left: Self::on_both_loops(jugs, pattern, (least_taken + gcd - N::ONE).over(gcd)),
        }
    }

    /// Where free loops reach a multiple of the gap.
    #[inline(always)]
    fn on_both_loops(jugs: JugSet<N>, pattern: Pattern<N>, multiple: N) -> [Stop<N>; 2] {
        let total = multiple * pattern.gaps(jugs)[1].litres;
        // Each gap takes `iv` fills of `a`, and a lap of fills ends where it began.
        let lap = pattern.iu + pattern.iv;
        let fills = multiple * pattern.iv;
        let fills = fills - ((fills + lap - N::ONE).over(lap) - N::ONE) * lap;
        // The loop led by `b` walks the rest of the lap backwards.
        let by_b = total + (lap - fills) * jugs.a;
        [Stop::led_by_a(jugs, total, fills * jugs.a), Stop::led_by_b(jugs, total, by_b)]
    }

    /// The totals form a staircase of short and long gaps that looks the same from either end.
    #[inline(always)]
    pub(super) fn jammed(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let [u, v] = pattern.gaps(jugs);
        let in_order = u.litres <= v.litres;
        let (short, long) = (Gap::select(in_order, &u, &v), Gap::select(in_order, &v, &u));

        // The long gaps are spread evenly, so a guess by proportion is at most one too many.
        let guess = (target * long.count).over(jugs.room()) + N::ONE;
        let shorts_before = (guess * short.count).over(long.count);
        let too_many = shorts_before * short.litres > target - guess * long.litres;
        let longs = select(too_many, guess - N::ONE, guess);

        // Then come short gaps, up to the target or to the next long gap.
        let to_target = (target - longs * long.litres).over(short.litres);
        let to_next_long = ((longs + N::ONE) * short.count - N::ONE).over(long.count);
        let shorts = to_target.min(to_next_long);
        let total = shorts * short.litres + longs * long.litres;
        let turns = shorts * short.turns + longs * long.turns;

        // The twin is as far below the top of the staircase as this total is above the bottom.
        let (top, top_turns) = (jugs.room() - u.litres - v.litres, N::ONE - u.turns - v.turns);
        let twin = Stop::new(jugs, top - total, top_turns - turns);
        Self { jugs, target, held: [Stop::new(jugs, total, turns); 2], left: [twin; 2] }
    }

    #[inline(always)]
    fn holding(&self, stop: Stop<N>) -> Answer<N> {
        Answer { amount: stop.total, poured: stop.litres_to_hold(self.jugs) }
    }

    #[inline(always)]
    fn leaving(&self, stop: Stop<N>) -> Answer<N> {
        Answer { amount: self.jugs.c - stop.total, poured: stop.litres_to_leave() }
    }

    /// The largest amount within the target, by the fewest litres.
    #[inline(always)]
    pub fn best(&self) -> Answer<N> {
        let cheaper = |x: Answer<N>, y: Answer<N>| Answer { poured: x.poured.min(y.poured), ..x };
        let held = cheaper(self.holding(self.held[0]), self.holding(self.held[1]));
        let left = cheaper(self.leaving(self.left[0]), self.leaving(self.left[1]));
        // An amount above the target loses to any other.
        let left_amount = select(left.amount <= self.target, left.amount, N::ZERO - N::ONE);
        let tie = cheaper(held, left);
        let held = Answer::select(left_amount == held.amount, tie, held);
        Answer::select(left_amount > held.amount, left, held)
    }
}

impl Candidates<i128> {
    /// Every candidate's way to the best amount, whatever it costs. There is at least one.
    #[inline]
    pub fn ways(&self) -> impl Iterator<Item = Way> {
        let amount = self.best().amount;
        let held = self.held.iter().filter(move |stop| stop.total == amount);
        let left = self.left.iter().filter(move |stop| self.jugs.c - stop.total == amount);
        held.map(|&stop| Way { answer: self.holding(stop), route: stop.route_to_hold(self.jugs) })
            .chain(left.map(|&stop| Way {
                answer: self.leaving(stop),
                route: stop.route_to_leave(self.jugs),
            }))
    }

    /// The ways to have exactly the target in `a` or in `b`, and the rest of the water in `c`.
    #[inline]
    pub fn ways_to_isolate(&self) -> impl Iterator<Item = Way> {
        let is_exact = |stop: &&Stop<i128>| stop.total == self.target && stop.total <= self.jugs.b;
        self.held.iter().filter(is_exact).map(|stop| {
            let (route, poured) = stop.route_to_isolate(self.jugs);
            Way { answer: Answer { amount: stop.total, poured }, route }
        })
    }
}
