use core::hint::select_unpredictable as select;

use super::stop::Stop;
use super::{Gap, Integer, JugSet, Pattern};

/// The stops that can answer a target: two totals, each on both loops. Where only one loop reaches a
/// total, its stop is repeated.
#[derive(Clone, Copy, Debug)]
pub(super) struct Candidates<N> {
    pub jugs: JugSet<N>,
    pub target: N,
    /// The largest total that one jug can hold without passing the target.
    pub held: [Stop<N>; 2],
    /// The total that leaves in `c` the amount nearest the target, perhaps too much.
    pub left: [Stop<N>; 2],
}

impl<N: Integer> Candidates<N> {
    /// Chooses among the candidates for a target of at most `c`.
    ///
    /// Each kind of jug set gets its own copy of `choose`, which sheds what that kind repeats. For a
    /// random lookup that saves a third of the time of working out both kinds and selecting.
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
        // The sizes alone often tell, and sooner than the pattern arrives: see `PatternTable::answer`.
        if jugs.shortfall() <= N::ZERO || pattern.is_free(jugs) {
            choose(Self::free(jugs, pattern, target))
        } else {
            choose(Self::jammed(jugs, pattern, target))
        }
    }

    /// Jug `b` can take all the water, so each turn only scoops with `a` from `c` into it. No
    /// pattern is needed, which saves a quarter of a random lookup.
    #[inline(always)]
    fn scooped(jugs: JugSet<N>, target: N) -> Self {
        let JugSet { a, b, c } = jugs;
        let stop = |turns| Stop { total: turns * a, drawn: turns * a, turns, lead: a, other: b };
        let held = target.div_down(a);
        let left = (c - target).div_up(a);
        Self { jugs, target, held: [stop(held); 2], left: [stop(left); 2] }
    }

    /// Both gaps are `gcd(a, b)`, and both loops reach each multiple of it.
    #[inline(always)]
    pub fn free(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let gcd = pattern.v.litres;
        // Only the mirror image gathers a total above `b` in one jug, and it must empty `c`.
        let most_held = select(jugs.shortfall() > N::ZERO, target, target.min(jugs.b));
        let least_taken = (jugs.c - target).min(jugs.room());
        Self {
            jugs,
            target,
            held: Self::on_both_loops(jugs, pattern, most_held.div_down(gcd)),
            left: Self::on_both_loops(jugs, pattern, least_taken.div_up(gcd)),
        }
    }

    /// Where free loops reach a multiple of the gap.
    ///
    /// The jugs `7 12 15` jam, so give them the water to run free: `7 12 19`. Both gaps are then 1
    /// litre, and a lap takes 19 turns, of which 12 fill `a`. The loop led by `b` runs the other one
    /// backwards, so for it a *fill* is a turn that returns `a`. To reach the total 5:
    ///
    /// | | Fills | Turns | Litres |
    /// | --- | --- | --- | --- |
    /// | `u`, as the loop led by `b` climbs it | 5 | 8 | 3·12 − 5·7 = 1 |
    /// | `climb`: five times that | 25 | 40 | 15·12 − 25·7 = 5 |
    /// | `by_b`: less two whole laps | 1 | 2 | 1·12 − 1·7 = 5 |
    /// | `by_a`: the rest of a lap | 11 | 17 | 11·7 − 6·12 = 5 |
    ///
    /// The loop led by `b` has then drawn the 5 litres that it holds and the 7 that it has returned.
    /// The one led by `a` has drawn 11·7.
    #[inline(always)]
    fn on_both_loops(jugs: JugSet<N>, pattern: Pattern<N>, multiple: N) -> [Stop<N>; 2] {
        let JugSet { a, b, .. } = jugs;
        let total = multiple * pattern.v.litres;
        let lap = pattern.lap();
        // The counts of `u` are negative, so `-multiple` makes those of the climb positive.
        let climb = pattern.u.times(-multiple);
        let whole_laps = climb.fills.div_down(lap.fills);
        let by_b = climb.minus(lap.times(whole_laps));
        let by_a = lap.minus(by_b);
        [
            Stop { total, drawn: by_a.fills * a, turns: by_a.turns, lead: a, other: b },
            Stop { total, drawn: total + by_b.fills * a, turns: by_b.turns, lead: b, other: a },
        ]
    }

    /// The totals form a staircase of short and long gaps that looks the same from either end. This
    /// finds the last total within the target, by counting the gaps below it.
    ///
    /// The comments follow the jugs `7 12 15` and the target 11. Between 0 and `a + b = 19` there are
    /// five short gaps of 2 litres, and three long ones of 3. The loops jam after the *top*, 14.
    ///
    /// ```text
    /// totals   0       2       5       7       9       12      14      (17)    (19)
    /// gaps       short   long    short   short   long    short   long    short
    /// ```
    #[inline(always)]
    pub fn jammed(jugs: JugSet<N>, pattern: Pattern<N>, target: N) -> Self {
        let Pattern { u, v } = pattern;
        let u_is_short = u.litres <= v.litres;
        let short = Gap::select(u_is_short, u, v);
        let long = Gap::select(u_is_short, v, u);
        // Each gap occurs as often as the other has turns.
        let all_shorts = select(u_is_short, v.turns, -u.turns);
        let all_longs = select(u_is_short, -u.turns, v.turns);

        // The long gaps are spread evenly, so a guess by proportion is at most one too many. The
        // guess is 11·3 / 19 + 1 = 2. Before the second long gap come 2·5 / 3 = 3 short ones, so it
        // ends at 3·2 + 2·3 = 12. That is past the target, which leaves 1 long gap.
        let guess = (target * all_longs).div_down(jugs.room()) + N::ONE;
        let shorts_before = (guess * all_shorts).div_down(all_longs);
        let too_many = shorts_before * short.litres > target - guess * long.litres;
        let longs = select(too_many, guess - N::ONE, guess);

        // The target has room for (11 − 3) / 2 = 4 short gaps, but only (2·5 − 1) / 3 = 3 come before
        // the next long one. The `− 1` tells only at the last long gap, which one short gap follows.
        // So the total is 3·2 + 1·3 = 9.
        let to_target = (target - longs * long.litres).div_down(short.litres);
        let to_next_long = ((longs + N::ONE) * all_shorts - N::ONE).div_down(all_longs);
        let shorts = to_target.min(to_next_long);
        let total = short.times(shorts).plus(long.times(longs));

        // The twin is as far below the top as this total is above 0: 14 − 9 = 5. It leaves 10 in `c`,
        // and no other amount that `c` can hold lies between 9 and the next total, 12.
        let twin = pattern.top(jugs).minus(total);
        Self { jugs, target, held: [Stop::new(jugs, total); 2], left: [Stop::new(jugs, twin); 2] }
    }

    /// The amount, or if it is above the target one that loses to any other.
    #[inline(always)]
    pub fn within_target(self, amount: N) -> N {
        select(amount <= self.target, amount, -N::ONE)
    }
}
