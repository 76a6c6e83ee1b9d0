use core::hint::select_unpredictable as select;

use super::pattern::Gap;
use super::stop::Stop;
use super::{JugSet, Number, Pattern, Route};

/// An amount, and the litres poured to measure it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer<N> {
    /// What some jug holds in the end.
    pub amount: N,
    /// The litres poured on the way.
    pub poured: N,
}

/// An answer and the pours behind it.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    /// What the route measures and costs.
    pub answer: Answer<i128>,
    /// The pours.
    pub route: Route,
}

/// The stops that can answer a target. Each is given once for either loop, or twice over where only
/// one loop reaches it.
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

    /// The same as [`Self::new`] without a branch, so that a batch vectorises.
    #[inline(always)]
    pub(super) fn branchless(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let free = Self::free(jugs, pattern, target);
        let jammed = Self::jammed(jugs, pattern, target);
        let is_free = pattern.is_free(jugs);
        let choose = |free: [Stop<N>; 2], jammed: [Stop<N>; 2]| {
            [Stop::select(is_free, free[0], jammed[0]), Stop::select(is_free, free[1], jammed[1])]
        };
        Self { held: choose(free.held, jammed.held), left: choose(free.left, jammed.left), ..free }
    }

    /// Both gaps are `gcd(a, b)`, and both loops reach each multiple of it.
    #[inline(always)]
    pub(super) fn free(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let [u, v] = pattern.gaps(jugs);
        let gcd = v.litres;
        let lap = v.turns - u.turns; // after this many turns a loop is back at the start
        let on_both_loops = |multiple: N| {
            let (total, turns) = (multiple * gcd, multiple * v.turns + lap - N::ONE);
            let turns = turns - turns.over(lap) * lap + N::ONE;
            [Stop::led_by_a(jugs, total, turns), Stop::led_by_b(jugs, total, turns - lap)]
        };
        // Only the mirror image gathers a total above `b` in one jug, and it must empty `c`.
        let most_held = select(jugs.shortfall() > N::ZERO, target, target.min(jugs.b));
        let least_taken = (jugs.c - target).min(jugs.room());
        Self {
            jugs,
            target,
            held: on_both_loops(most_held.over(gcd)),
            left: on_both_loops((least_taken + gcd - N::ONE).over(gcd)),
        }
    }

    /// The totals form a staircase of short and long gaps that looks the same from either end.
    #[inline(always)]
    pub(super) fn jammed(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let [u, v] = pattern.gaps(jugs);
        let [short, long] = Gap::sorted(u, v);
        let stop = |shorts: N, longs: N| {
            let total = shorts * short.litres + longs * long.litres;
            Stop::new(jugs, total, shorts * short.turns + longs * long.turns)
        };

        // The long gaps are spread evenly, so a guess by proportion is at most one too many.
        let guess = (target * long.count).over(jugs.room()) + N::ONE;
        let shorts_before = (guess * short.count).over(long.count);
        let too_many = shorts_before * short.litres + guess * long.litres > target;
        let longs = select(too_many, guess - N::ONE, guess).min(long.count - N::ONE);

        // Then come short gaps, up to the target or to the next long gap.
        let to_target = (target - longs * long.litres).over(short.litres);
        let to_next_long = ((longs + N::ONE) * short.count - N::ONE).over(long.count);
        let shorts = to_target.min(to_next_long);

        // The twin is as far from the top of the staircase as this total is from the bottom.
        let twin = stop(short.count - N::ONE - shorts, long.count - N::ONE - longs);
        Self { jugs, target, held: [stop(shorts, longs); 2], left: [twin; 2] }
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
        let better = (left.amount > held.amount)
            | ((left.amount == held.amount) & (left.poured < held.poured));
        let take_left = better & (left.amount <= self.target);
        Answer {
            amount: select(take_left, left.amount, held.amount),
            poured: select(take_left, left.poured, held.poured),
        }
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
}
