use core::hint::select_unpredictable as select;

use super::pattern::Gap;
use super::stop::Stop;
use super::{Integer, JugSet, Pattern};

/// The stops that can answer a target: two totals, each on both loops. Where only one loop reaches a
/// total, its stop is repeated.
#[derive(Clone, Copy, Debug)]
pub struct Candidates<N> {
    pub(super) jugs: JugSet<N>,
    pub(super) target: N,
    /// The largest total that one jug can hold without passing the target.
    pub(super) held: [Stop<N>; 2],
    /// The total that leaves in `c` the amount nearest the target, perhaps too much.
    pub(super) left: [Stop<N>; 2],
}

impl<N: Integer> Candidates<N> {
    /// Chooses among the candidates for a target of at most `c`.
    ///
    /// Each kind of jug set gets its own copy of `choose`, which sheds what that kind repeats. What
    /// the sizes alone decide is asked first, so that the processor settles its guesses before the
    /// pattern arrives.
    #[inline(always)]
    pub fn choose<T>(
        jugs: JugSet<N>,
        pattern: impl FnOnce() -> Pattern<N>,
        target: N,
        choose: impl Fn(Self) -> T,
    ) -> T {
        if jugs.b == jugs.c {
            return choose(Self::scooped(jugs, target));
        }
        let pattern = pattern();
        if jugs.shortfall() <= N::ZERO || pattern.is_free(jugs) {
            choose(Self::free(jugs, pattern, target))
        } else {
            choose(Self::jammed(jugs, pattern, target))
        }
    }

    /// Jug `b` can take all the water, so `a` only scoops from `c` into it. No pattern is needed.
    #[inline(always)]
    fn scooped(jugs: JugSet<N>, target: N) -> Self {
        let after = |scoops: N| [Stop::led_by_a(jugs, scoops * jugs.a, scoops * jugs.a, scoops); 2];
        let (held, left) = (target.over(jugs.a), (jugs.c - target).over_up(jugs.a));
        Self { jugs, target, held: after(held), left: after(left) }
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
            left: Self::on_both_loops(jugs, pattern, least_taken.over_up(gcd)),
        }
    }

    /// Where free loops reach a multiple of the gap.
    #[inline(always)]
    fn on_both_loops(jugs: JugSet<N>, pattern: Pattern<N>, multiple: N) -> [Stop<N>; 2] {
        let [u, v] = pattern.gaps(jugs);
        let total = multiple * v.litres;
        // Making `v` that many times over reaches the total, but goes round some whole laps too.
        let (lap_fills, lap_turns) = (v.fills - u.fills, v.turns - u.turns);
        let whole_laps = (multiple * v.fills).over_up(lap_fills) - N::ONE;
        let fills = multiple * v.fills - whole_laps * lap_fills;
        let turns = multiple * v.turns - whole_laps * lap_turns;
        // The loop led by `b` walks the rest of the lap backwards, and returns `a` for each fill.
        let returned = (lap_fills - fills) * jugs.a;
        [
            Stop::led_by_a(jugs, total, fills * jugs.a, turns),
            Stop::led_by_b(jugs, total, total + returned, lap_turns - turns),
        ]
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
        let climb = |of_short: N, of_long: N| shorts * of_short + longs * of_long;
        let total = climb(short.litres, long.litres);
        let (fills, turns) = (climb(short.fills, long.fills), climb(short.turns, long.turns));

        // The twin is as far below the top of the staircase as this total is above the bottom.
        let top = jugs.room() - u.litres - v.litres;
        let (top_fills, top_turns) = (N::ONE - u.fills - v.fills, N::ZERO - u.turns - v.turns);
        let twin = Stop::new(jugs, top - total, top_fills - fills, top_turns - turns);
        Self { jugs, target, held: [Stop::new(jugs, total, fills, turns); 2], left: [twin; 2] }
    }

    /// The amount, or if it is above the target one that loses to any other.
    #[inline(always)]
    pub(super) fn within_target(self, amount: N) -> N {
        select(amount <= self.target, amount, N::ZERO - N::ONE)
    }
}
