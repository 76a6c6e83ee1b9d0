use core::ops::{Add, Mul, Sub};

/// An integer that patterns unpack in. The arithmetic is written once; only division differs.
///
/// | Type | Serves | Divides by |
/// | --- | --- | --- |
/// | `i32` | batches within the table | `f32` division, which vectorises |
/// | `i64` | single lookups within the table | a stored reciprocal, for the least latency |
/// | `i128` | any size | the integer divider |
pub trait Number:
    Copy + Ord + From<u8> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// Nought.
    const ZERO: Self;
    /// One.
    const ONE: Self;

    /// `self / divisor` rounded down, for `self ≥ 0` and `divisor > 0`.
    ///
    /// `i32` and `i64` are exact for what the table needs: `self < 2¹⁶` and `divisor < 2⁹`.
    fn over(self, divisor: Self) -> Self;
}

impl Number for i32 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn over(self, divisor: Self) -> Self {
        // Adding this rounds to the nearest integer and leaves it in the low bits. A cast would
        // saturate, which does not vectorise.
        const ROUND: f32 = (3 << 22) as f32;
        let centred = (self as f32 + 0.5) / divisor as f32 - 0.5;
        (centred + ROUND).to_bits().wrapping_sub(ROUND.to_bits()) as i32
    }
}

impl Number for i64 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn over(self, divisor: Self) -> Self {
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
        (self * i64::from(RECIPROCALS[divisor as usize % RECIPROCALS.len()])) >> SHIFT
    }
}

impl Number for i128 {
    const ZERO: Self = 0;
    const ONE: Self = 1;

    #[inline(always)]
    fn over(self, divisor: Self) -> Self {
        (self as u128 / divisor as u128) as i128
    }
}
