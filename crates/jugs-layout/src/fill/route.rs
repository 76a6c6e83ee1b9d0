use super::{JugSet, Pattern};
use crate::loops::Loop;

/// One of the two loops from Fill's start, or its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The jugs that are poured.
    pub jugs: JugSet<u64>,
    /// Whether `a` is the first jug filled, rather than `b`.
    pub led_by_a: bool,
    /// Whether the route first empties `c` into both jugs, and then runs the loop backwards.
    pub mirrored: bool,
}

impl Route {
    /// The moves with which a mirror image opens.
    pub const OPENING: u64 = 2;

    /// Those of the four routes that make so many moves before they jam or come round.
    #[inline]
    pub fn lasting(
        jugs: JugSet<u64>,
        pattern: Pattern<i64>,
        pours: u64,
    ) -> impl Iterator<Item = Self> {
        let [by_a, by_b] = pattern.turns(jugs);
        let all = [0, 1, 2, 3].map(|n| Self { jugs, led_by_a: n % 2 == 0, mirrored: n >= 2 });
        all.into_iter().filter(move |route| {
            let turns = if route.led_by_a { by_a } else { by_b };
            pours <= 2 * turns + if route.mirrored { Self::OPENING } else { 0 }
        })
    }

    /// The levels of `a`, `b` and `c` after some moves, in constant time. It must last that long.
    #[inline(always)]
    pub fn levels_after(&self, pours: u64) -> [u64; 3] {
        let (along, from, moves) = self.run(pours);
        self.with_rest(along.levels_after(from, moves))
    }

    /// The levels before and after the move at an index, for little more than the price of one.
    #[inline(always)]
    pub fn levels_around(&self, index: u64) -> [[u64; 3]; 2] {
        let (along, from, moves) = self.run(index);
        let before = along.levels_after(from, moves);
        let after = match self.run(index + 1) {
            (_, opened, 0) => opened,
            _ => along.next(before),
        };
        [self.with_rest(before), self.with_rest(after)]
    }

    /// The loop that is followed after some moves, the levels at which it was joined, and the moves
    /// made since.
    #[inline(always)]
    fn run(&self, pours: u64) -> (Loop, [u64; 2], u64) {
        let JugSet { a, b, c } = self.jugs;
        let along = Loop { jugs: [a, b], led_by_first: self.led_by_a };
        match pours.checked_sub(Self::OPENING) {
            Some(rest) if self.mirrored => (along.reversed(), along.gathered(c.min(a + b)), rest),
            _ => (along, [0, 0], pours),
        }
    }

    #[inline(always)]
    fn with_rest(&self, [in_a, in_b]: [u64; 2]) -> [u64; 3] {
        [in_a, in_b, self.jugs.c - in_a - in_b]
    }
}
