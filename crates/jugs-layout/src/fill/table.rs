use core::hint::select_unpredictable;

use super::{Answer, Candidates, JugSet, Pattern};

/// The largest jug in the table.
pub const MAX: u8 = 200;

/// How many pairs `a ≤ b` there are.
pub const PAIRS: usize = triangle(MAX as u32 + 1) as usize;

/// How many jug sets the table tells apart.
pub const JUG_SETS: usize = (ROOMY_SETS + tight_sets_below(MAX as u32 + 1)) as usize;

/// How many patterns a page has room for: as many as one byte can name.
pub const PAGE_LEN: usize = 256;

/// Where `c` can fill both jugs its size does not matter, so these sets are counted by `a + b`.
const ROOMY_SETS: u32 = quarter_square(MAX as u32);

/// A Fill table: one byte for each jug set names its pattern.
///
/// There are more patterns than a byte can name, but pairs `a, b` of about the same ratio use the
/// same few. Such pairs share a *page* of patterns, and the byte is a line on that page.
#[derive(Clone, Copy, Debug)]
pub struct PatternTable<'a> {
    /// Each pair's page.
    pub pages: &'a [u8; PAIRS],
    /// Each jug set's line on its pair's page.
    pub lines: &'a [u8; JUG_SETS],
    /// The patterns, page after page.
    pub patterns: &'a [[u8; 4]],
}

/// Where a jug set's entries lie.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// The index into [`PatternTable::pages`].
    pub pair: u32,
    /// The index into [`PatternTable::lines`].
    pub jug_set: u32,
}

impl Slot {
    /// The slot of jugs up to [`MAX`].
    #[inline(always)]
    pub fn of(JugSet { a, b, c }: JugSet<u32>) -> Self {
        let roomy = quarter_square(a + b - 1) + a - 1;
        // By `c`, then `b`, then `a`, which runs from `c − b + 1` to `b`.
        let row = tight_sets_below(c) + quarter_square((2 * b).wrapping_sub(c + 1));
        let tight = ROOMY_SETS + row + a + b - c - 1;
        // With no branch, the read is under way before any guess of the processor's goes wrong.
        Self { pair: triangle(b) + a - 1, jug_set: select_unpredictable(a + b <= c, roomy, tight) }
    }
}

impl PatternTable<'_> {
    /// The pattern in a slot.
    #[inline(always)]
    pub fn pattern(&self, slot: Slot) -> Pattern<u8> {
        let page = usize::from(self.pages[slot.pair as usize]);
        let line = usize::from(self.lines[slot.jug_set as usize]);
        Pattern::from_array(self.patterns[page * PAGE_LEN + line])
    }

    /// The answer for jugs up to [`MAX`] and a target of at most `c`.
    #[inline(always)]
    pub fn answer(&self, jugs: JugSet<u32>, target: u32) -> Answer<i64> {
        let pattern = || self.pattern(Slot::of(jugs)).map(i64::from);
        Candidates::choose(jugs.map(i64::from), pattern, target.into(), Candidates::best)
    }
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

/// The sum of the quarter squares up to `c`, which counts the smaller sets with `a + b > c`.
#[inline(always)]
const fn tight_sets_below(c: u32) -> u32 {
    c * (c + 2) * (2 * c - 1) / 24
}
