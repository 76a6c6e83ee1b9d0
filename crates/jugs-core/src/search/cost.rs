//! Both measures share one integer, the first in its high bits, so one comparison breaks ties.
//! A plan has fewer than 2³² pours of less than 2⁶⁴ litres, so neither part overflows.

const POUR_BITS: u32 = 32;
const LITRE_BITS: u32 = 96;

/// The price of a plan.
pub(crate) trait Cost: Copy + Ord {
    const ZERO: Self;

    /// The first measure.
    fn rank(self) -> u128;

    /// The price after one more pour.
    fn after(self, litres: u64) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LitresFirst(u128);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PoursFirst(u128);

impl LitresFirst {
    pub const UNREACHED: Self = Self(u128::MAX);

    pub fn pours(self) -> u32 {
        self.0 as u32
    }
}

impl Cost for LitresFirst {
    const ZERO: Self = Self(0);

    #[inline]
    fn rank(self) -> u128 {
        self.0 >> POUR_BITS
    }

    #[inline]
    fn after(self, litres: u64) -> Self {
        Self(self.0 + (u128::from(litres) << POUR_BITS) + 1)
    }
}

impl Cost for PoursFirst {
    const ZERO: Self = Self(0);

    #[inline]
    fn rank(self) -> u128 {
        self.0 >> LITRE_BITS
    }

    #[inline]
    fn after(self, litres: u64) -> Self {
        Self(self.0 + (1 << LITRE_BITS) + u128::from(litres))
    }
}
