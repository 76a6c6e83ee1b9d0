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
        pattern: Pattern<u64>,
        pours: u64,
    ) -> impl Iterator<Item = Self> {
        let [by_a, by_b] = pattern.map(i128::from).turns(jugs.map(i128::from));
        let all = [0, 1, 2, 3].map(|n| Self { jugs, led_by_a: n % 2 == 0, mirrored: n >= 2 });
        all.into_iter().filter(move |route| {
            let turns = if route.led_by_a { by_a } else { by_b } as u64;
            pours <= 2 * turns + if route.mirrored { Self::OPENING } else { 0 }
        })
    }

    /// The levels of `a`, `b` and `c` after some moves, in constant time. It must last that long.
    #[inline]
    pub fn levels_after(&self, pours: u64) -> [u64; 3] {
        let JugSet { a, b, c } = self.jugs;
        let along = Loop { jugs: [a, b], led_by_first: self.led_by_a };
        let [in_a, in_b] = match pours.checked_sub(Self::OPENING) {
            Some(pours) if self.mirrored => {
                along.reversed().levels_after(along.gathered(c.min(a + b)), pours)
            }
            _ => along.levels_after([0, 0], pours),
        };
        [in_a, in_b, c - in_a - in_b]
    }
}
