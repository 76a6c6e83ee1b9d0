use core::num::Wrapping;
use core::ops::{Add, Mul, Neg, Sub};

/// One place of a vector.
pub type Lane = Wrapping<i16>;

/// An integer that patterns unpack in. The arithmetic is written once; only division differs.
///
/// | Type | Serves | Divides by |
/// | --- | --- | --- |
/// | [`Lane`] | batches within the table | a 16-bit reciprocal, which vectorises |
/// | `i64` | single lookups within the table | a stored reciprocal, for the least latency |
/// | `i128` | any size | the integer divider |
pub trait Integer:
    Copy + Ord + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Neg<Output = Self>
{
    /// Nought.
    const ZERO: Self;
    /// One.
    const ONE: Self;

    /// `self / divisor` rounded down, for `self ≥ 0` and `divisor > 0`.
    ///
    /// The first two types divide only what the table needs: `self < 2¹⁶` and `divisor < 2⁹`.
    ///
    /// # Panics
    ///
    /// `i64` panics on a larger divisor and, with debug assertions, on a larger dividend.
    fn div_down(self, divisor: Self) -> Self;

    /// `self / divisor` rounded up. What [`Self::div_down`] asks must hold for `self + divisor − 1`.
    #[inline(always)]
    fn div_up(self, divisor: Self) -> Self {
        (self + divisor - Self::ONE).div_down(divisor)
    }
}

/// Only dividends pass 2¹⁵, and they are read as unsigned.
impl Integer for Lane {
    const ZERO: Self = Self(0);
    const ONE: Self = Self(1);

    #[inline(always)]
    fn div_down(self, divisor: Self) -> Self {
        // Adding this rounds to the nearest integer and leaves it in the low bits. A cast would
        // saturate, which does not vectorise.
        const ROUND: f32 = (3 << 22) as f32;
        let reciprocal = (65_535.5 / f32::from(divisor.0) - 0.5 + ROUND).to_bits() as u16;
        // This changes no value, but keeps the compiler from multiplying in 32-bit lanes.
        let reciprocal = reciprocal.max(1);
        // The reciprocal is rounded down, so the quotient is right or one short.
        let low = Self(((u32::from(self.0 as u16) * u32::from(reciprocal)) >> 16) as i16);
        low + Self((self - low * divisor >= divisor).into())
    }
}

impl Integer for i64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn div_down(self, divisor: Self) -> Self {
        const SHIFT: u32 = 31;
        const RECIPROCALS: &[u32; 512] = &{
            let mut reciprocals = [0; 512];
            let mut divisor = 1;
            while divisor < reciprocals.len() {
                reciprocals[divisor] = (1_u32 << SHIFT).div_ceil(divisor as u32);
                divisor += 1;
            }
            reciprocals
        };
        debug_assert!((0..1 << 16).contains(&self));
        (self * i64::from(RECIPROCALS[divisor as usize])) >> SHIFT
    }
}

impl Integer for i128 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn div_down(self, divisor: Self) -> Self {
        (self as u128 / divisor as u128) as i128
    }
}
