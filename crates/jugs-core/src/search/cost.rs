use std::ops::Add;

use crate::Measure;

/// Moves and litres in one integer, the first measure in its high bits, so one comparison breaks
/// ties. A plan has fewer than 2³² moves of less than 2⁶⁴ litres, so neither part overflows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(Rust, packed(4))] // nearly every state may have one
pub(super) struct Cost(u128);

const POUR_BITS: u32 = 32;
const LITRE_BITS: u32 = 96;

impl Cost {
    #[inline]
    pub fn of_move(measure: Measure, litres: u64) -> Self {
        Self(match measure {
            Measure::Pours => 1 << LITRE_BITS | u128::from(litres),
            Measure::Litres => u128::from(litres) << POUR_BITS | 1,
        })
    }

    /// The part that counts first.
    #[inline]
    pub fn first(self, measure: Measure) -> u128 {
        measure.cost(self.pours(measure).into(), self.litres(measure))
    }

    #[inline]
    pub fn pours(self, measure: Measure) -> u32 {
        match measure {
            Measure::Pours => (self.0 >> LITRE_BITS) as u32,
            Measure::Litres => self.0 as u32,
        }
    }

    #[inline]
    pub fn litres(self, measure: Measure) -> u128 {
        match measure {
            Measure::Pours => self.0 % (1 << LITRE_BITS),
            Measure::Litres => self.0 >> POUR_BITS,
        }
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}
