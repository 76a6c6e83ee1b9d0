use super::JugSet;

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
        let lead = if self.led_by_a { a } else { b };
        // Every second pour adds the lead or takes away the other jug: the same, modulo `a + b`.
        let loop_total = |pours: u64| {
            let total = u128::from(pours.div_ceil(2)) * u128::from(lead) % u128::from(a + b);
            (total as u64).min(c)
        };
        // The pours between those only shift the total from one jug to the other.
        let (total, lead_first) = if self.mirrored && pours >= 2 {
            ((c - loop_total(pours - 2)).min(a + b), pours.is_multiple_of(2))
        } else {
            (loop_total(pours), !pours.is_multiple_of(2))
        };
        let in_a = if lead_first == self.led_by_a { total.min(a) } else { total.saturating_sub(b) };
        [in_a, total - in_a, c - total]
    }
}
