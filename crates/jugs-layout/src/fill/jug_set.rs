use super::Integer;

/// Three jugs in the order `0 < a ≤ b ≤ c`, of which `c` starts full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JugSet<N> {
    /// The smaller empty jug.
    pub a: N,
    /// The larger empty jug.
    pub b: N,
    /// The full jug.
    pub c: N,
}

impl<N: Copy + Ord> JugSet<N> {
    /// Orders the jugs. The empty ones can swap, and one larger than `c` acts like one of size `c`.
    #[inline(always)]
    pub fn new([a, b, c]: [N; 3]) -> Self {
        Self { a: a.min(b).min(c), b: a.max(b).min(c), c }
    }

    /// The same jugs in another type.
    #[inline(always)]
    pub fn map<M>(self, convert: impl Fn(N) -> M) -> JugSet<M> {
        JugSet { a: convert(self.a), b: convert(self.b), c: convert(self.c) }
    }
}

impl<N: Integer> JugSet<N> {
    /// What the two empty jugs could hold together.
    #[inline(always)]
    pub(super) fn room(self) -> N {
        self.a + self.b
    }

    /// How many litres `c` lacks to fill both empty jugs; not positive if it can.
    #[inline(always)]
    pub fn shortfall(self) -> N {
        self.room() - self.c
    }
}
