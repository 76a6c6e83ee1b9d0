//! Where a jug set's byte lies in the table.
//!
//! The table's array of `lines` has a *slot* of one byte for each jug set. The slots are laid out in
//! layers, each layer in rows, and each row in columns.
//!
//! Sets with `c = 1` or `2` make *layer* 1, those with 3 or 4 layer 2, and so on. Plenty of water
//! always gives the same pattern, so `c` counts only up to `a + b − 1`: the jugs `1 2 4` share the slot of
//! `1 2 2`.
//!
//! A *row* holds the pairs `a ≤ b` of one sum, and the largest sum comes first. In a row, each
//! *column* has a `b` that is one less than the last. This is layer 2:
//!
//! | Row | Sum | Pairs `a b`, by column | Their offsets in the layer |
//! | --- | --- | --- | --- |
//! | 0 | 8 | `4 4` | 0 |
//! | 1 | 7 | `3 4` | 1 |
//! | 2 | 6 | `2 4`, `3 3` | 2, 3 |
//! | 3 | 5 | `1 4`, `2 3` | 4, 5 |
//! | 4 | 4 | `(0 4)`, `1 3`, `2 2` | 6, 7, 8 |
//!
//! The slot of `0 4` is never read. It is there to keep the rows regular.

use super::JugSet;

/// The largest jug in the table.
pub const MAX: u8 = 200;

/// How many pairs `a ≤ b` there are.
pub const PAIRS: usize = pairs_below(MAX as u32 + 1) as usize;

/// How many slots the table has.
pub const SLOTS: usize = LAYER_STARTS[MAX as usize / 2 + 1] as usize;

/// Where each layer starts among the slots. A byte can index it with no check.
static LAYER_STARTS: [u32; 256] = {
    let mut starts = [0; 256];
    let mut layer = 1;
    while layer + 1 < starts.len() {
        let rows = 2 * layer as u32 + 1; // for the sums from 4·layer down to 2·layer
        starts[layer + 1] = starts[layer] + slots_in_rows(rows);
        layer += 1;
    }
    starts
};

/// A jug set's slot, and the number of its pair `a, b`.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) pair: u16,
    pub(super) layer: u8,
    /// How many slots of that layer come first.
    pub(super) offset: u16,
}

impl Slot {
    /// The slot of jugs up to [`MAX`].
    ///
    /// Take `7 12 15`. Its `c` rounds up to 16, so it is in layer 8, whose sums run down from 32. Its
    /// own sum, 19, is row 13, and that row's `b` runs down from 16, so 12 is column 4. The 13 rows
    /// above have 49 slots, which makes the offset 53. The seven layers before have 203.
    ///
    /// ```
    /// use jugs_layout::fill::{JugSet, Slot};
    ///
    /// assert_eq!(Slot::of(JugSet::new([7, 12, 15])).index(), 203 + 49 + 4);
    /// ```
    #[inline(always)]
    pub fn of(JugSet { a, b, c }: JugSet<u32>) -> Self {
        // The pattern is the same from `a + b − 2` up, but a slot names that of its odd `c`, which
        // may be a litre less.
        let water_that_counts = c.min(a + b - 1);
        let largest_jug = (water_that_counts + 1) & !1; // rounded up to an even size
        let row = 2 * largest_jug - (a + b);
        let column = largest_jug - b;
        Self {
            pair: (pairs_below(b) + a - 1) as u16,
            layer: (largest_jug / 2) as u8,
            offset: (slots_in_rows(row) + column) as u16,
        }
    }

    /// The index into a table's pages.
    #[inline(always)]
    pub fn pair(self) -> usize {
        self.pair.into()
    }

    /// The index into a table's lines.
    #[inline(always)]
    pub fn index(self) -> usize {
        LAYER_STARTS[usize::from(self.layer)] as usize + usize::from(self.offset)
    }

    /// The `c` whose pattern the slot names: the smaller of its layer's two, even if that is below
    /// `b`. A lookup makes up the extra litre, by [`Pattern::refined`](super::Pattern::refined).
    pub(super) fn water(self) -> u32 {
        2 * u32::from(self.layer) - 1
    }
}

/// How many pairs come before those of `b`: `1 + 2 + … + (b − 1)`.
#[inline(always)]
const fn pairs_below(b: u32) -> u32 {
    b * (b - 1) / 2
}

/// How many slots a layer's first rows have: `1 + 1 + 2 + 2 + 3 + …`.
#[inline(always)]
const fn slots_in_rows(rows: u32) -> u32 {
    (rows + 1) * (rows + 1) / 4
}
