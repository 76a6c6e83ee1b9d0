use core::hint::select_unpredictable;

use super::JugSet;

/// The largest jug in the table.
pub const MAX: u8 = 200;

/// How many pairs `a ≤ b` there are.
pub const PAIRS: usize = triangle(MAX as u32 + 1) as usize;

/// How many lines the table has.
pub const LINES: usize = LAYER_STARTS[MAX as usize + LAYER as usize] as usize;

/// So many sizes of `c` make a *layer* and share their lines, which are right for the smallest.
/// A lookup makes up the one litre between them, by [`Pattern::refined`](super::Pattern::refined).
const LAYER: u32 = 2;

/// Where each size's layer starts. Before the first come the sets in which `c` can fill both jugs:
/// there its size does not matter, and it is given as 0.
static LAYER_STARTS: [u32; 256] = {
    let (mut starts, mut c) = ([0; 256], 1);
    let mut start = quarter_square(MAX as u32);
    while c <= MAX as u32 + LAYER {
        starts[c as usize] = start;
        if c.is_multiple_of(LAYER) {
            // The layer's last row is that of `b = c`.
            start += quarter_square(c + LAYER);
        }
        c += 1;
    }
    starts
};

/// Where a jug set's entries lie.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) pair: u16,
    /// A size of `c` that names the layer.
    pub(super) layer: u8,
    /// The place in that layer.
    pub(super) place: u16,
}

impl Slot {
    /// The slot of jugs up to [`MAX`].
    #[inline(always)]
    pub fn of(JugSet { a, b, c }: JugSet<u32>) -> Self {
        let ample = quarter_square(a + b - 1) + a - 1;
        // By `b`, then `a`, which runs from `least − b + 1` to `b`.
        let least = least_in_layer(c);
        let lacking =
            (quarter_square((2 * b).wrapping_sub(least + 1)) + a + b).wrapping_sub(least + 1);
        // With no branch, the read is under way before any guess of the processor's goes wrong.
        let fills_both = a + b <= c;
        Self {
            pair: (triangle(b) + a - 1) as u16,
            layer: select_unpredictable(fills_both, 0, c as u8),
            place: select_unpredictable(fills_both, ample, lacking) as u16,
        }
    }

    /// The index into a table's pages.
    #[inline(always)]
    pub fn pair(self) -> usize {
        self.pair.into()
    }

    /// The index into a table's lines.
    #[inline(always)]
    pub fn line(self) -> usize {
        LAYER_STARTS[usize::from(self.layer)] as usize + usize::from(self.place)
    }
}

/// The smallest size in the layer of `c`.
#[inline(always)]
pub(super) const fn least_in_layer(c: u32) -> u32 {
    (c - 1) / LAYER * LAYER + 1
}

/// `1 + 2 + … + (n − 1)`
#[inline(always)]
const fn triangle(n: u32) -> u32 {
    n * (n - 1) / 2
}

/// `(n − 1) + (n − 3) + …`, while the terms are positive.
#[inline(always)]
const fn quarter_square(n: u32) -> u32 {
    n.wrapping_mul(n) / 4
}
