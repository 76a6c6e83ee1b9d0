use super::JugSet;
use crate::loops::Loop;

/// A run of pours along one of the two loops, or along its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The jugs that are poured.
    pub jugs: JugSet<u64>,
    /// Whether `a` is the first jug filled, rather than `b`.
    pub led_by_a: bool,
    /// Whether the route first empties `c` into both jugs, and then runs the loop backwards.
    pub mirrored: bool,
    /// The length of the route.
    pub pours: u64,
}

impl Route {
    /// All four routes of a given length. Those that jam earlier end in no meaningful state.
    pub fn all(jugs: JugSet<u64>, pours: u64) -> [Self; 4] {
        [0, 1, 2, 3].map(|n| Self { jugs, led_by_a: n % 2 == 0, mirrored: n >= 2, pours })
    }

    /// The levels of `a`, `b` and `c` after some pours, in constant time.
    #[inline]
    pub fn levels_after(&self, pours: u64) -> [u64; 3] {
        let JugSet { a, b, c } = self.jugs;
        let along = Loop { jugs: [a, b], led_by_first: self.led_by_a };
        let [in_a, in_b] = match pours.checked_sub(2) {
            Some(pours) if self.mirrored => {
                along.reversed().levels_after(along.gathered(c.min(a + b)), pours)
            }
            _ => along.levels_after([0, 0], pours),
        };
        [in_a, in_b, c.saturating_sub(in_a + in_b)]
    }
}
