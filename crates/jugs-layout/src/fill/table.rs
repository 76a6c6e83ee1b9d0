use super::{Fill, JugSet, PAIRS, Pattern, SLOTS, Slot};

/// How many patterns a page has room for: as many as one byte can name.
pub const PAGE_LEN: usize = 256;

/// A Fill table: one byte names the pattern of a jug set, or of those that share a layer.
///
/// There are more patterns than a byte can name, but pairs `a, b` of about the same ratio use the
/// same few. Such pairs share a *page* of patterns, and the byte is a line on that page.
#[derive(Clone, Copy, Debug)]
pub struct PatternTable<'a> {
    /// Each pair's page.
    pub pages: &'a [u8; PAIRS],
    /// Each jug set's line on its pair's page, in the order of the [`Slot`]s.
    pub lines: &'a [u8; SLOTS],
    /// The patterns, page after page.
    pub patterns: &'a [[u8; 4]],
}

impl PatternTable<'_> {
    /// What a table stores for jugs up to [`MAX`](super::MAX).
    pub fn entry(jugs: JugSet<u32>) -> [u8; 4] {
        let c = Slot::of(jugs).water();
        Pattern::of(JugSet { c, ..jugs }.map(u64::from)).pack()
    }

    /// The pattern of jugs up to [`MAX`](super::MAX).
    #[inline(always)]
    pub fn pattern(&self, jugs: JugSet<u32>) -> Pattern<i64> {
        let [w, x, y, z] = self.packed(Slot::of(jugs));
        let jugs = jugs.map(i64::from);
        let stored = Pattern::unpack([w.into(), x.into(), y.into(), z.into()], jugs);
        // Most entries are right as they stand, and a branch tells so sooner than arithmetic.
        if jugs.shortfall() > 0 && stored.is_free(jugs) { stored.refined(jugs) } else { stored }
    }

    /// The answer for jugs up to [`MAX`](super::MAX) and a target of at most `c`.
    ///
    /// It waits on one long chain of arithmetic. Stored reciprocals and two early branches shorten
    /// that, and together save a fifth of a hard lookup.
    #[inline(always)]
    pub fn answer(&self, jugs: JugSet<u32>, target: u32) -> Fill<i64> {
        Fill::of(
            jugs.map(i64::from),
            #[inline(always)]
            || self.pattern(jugs),
            target.into(),
        )
    }

    #[inline(always)]
    pub(super) fn packed(&self, slot: Slot) -> [u8; 4] {
        let page = usize::from(self.pages[slot.pair()]);
        let line = usize::from(self.lines[slot.index()]);
        self.patterns[page * PAGE_LEN + line]
    }
}
