use super::Fill;
use crate::{Error, FILL_TABLE_MAX};

/// A Fill input in four bytes, for batches.
///
/// ```
/// use jugs::{Error, FillCase};
///
/// let case = FillCase::new([96, 97, 199], 62)?;
/// assert_eq!(jugs::fill(case.sizes(), case.target.into())?.poured, 9859);
/// assert_eq!(FillCase::new([96, 97, 201], 62), Err(Error::TooLarge { limit: 200 }));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C, align(4))]
pub struct FillCase {
    /// The sizes of the jugs, of which the last starts full.
    pub jugs: [u8; 3],
    /// The amount to measure.
    pub target: u8,
}

impl FillCase {
    /// The case for what [`fill`](super::fill()) takes, if it lies in the table.
    #[inline]
    pub fn new(jugs: [u64; 3], target: u64) -> Result<Self, Error> {
        Error::check(jugs, target, FILL_TABLE_MAX.into())?;
        Ok(Self { jugs: jugs.map(|size| size as u8), target: target as u8 })
    }

    /// The jugs as the other calls take them.
    #[inline]
    pub fn sizes(self) -> [u64; 3] {
        self.jugs.map(u64::from)
    }

    /// Whether each jug is in `1..=200` and the target in `0..=200`.
    #[inline(always)]
    pub fn is_in_table(self) -> bool {
        let Self { jugs: [a, b, c], target } = self;
        let [a, b, c, target]: [u32; 4] = [a.into(), b.into(), c.into(), target.into()];
        (a.min(b).min(c) > 0) & (a.max(b).max(c).max(target) <= FILL_TABLE_MAX.into())
    }
}

/// A Fill answer in four bytes, for batches. Every answer in the table fits.
///
/// ```
/// use jugs::{Fill, SmallFill};
///
/// let small = SmallFill::try_from(jugs::fill([2, 4, 8], 5)?)?;
/// assert_eq!(small, SmallFill { amount: 4, poured: 4 });
/// assert_eq!(Fill::from(small), Fill { amount: 4, poured: 4 });
/// assert!(SmallFill::try_from(Fill { amount: 4, poured: 65_536 }).is_err());
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct SmallFill {
    /// The target or, if no jug can hold it, the largest reachable amount below it.
    pub amount: u16,
    /// The fewest litres poured until some jug holds the amount.
    pub poured: u16,
}

impl From<SmallFill> for Fill {
    #[inline]
    fn from(SmallFill { amount, poured }: SmallFill) -> Self {
        Self { amount: amount.into(), poured: poured.into() }
    }
}

impl TryFrom<Fill> for SmallFill {
    type Error = Error;

    #[inline]
    fn try_from(Fill { amount, poured }: Fill) -> Result<Self, Error> {
        match (amount.try_into(), poured.try_into()) {
            (Ok(amount), Ok(poured)) => Ok(Self { amount, poured }),
            _ => Err(Error::TooLarge { limit: u16::MAX.into() }),
        }
    }
}
