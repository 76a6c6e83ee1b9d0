pub mod amounts;
pub mod batch;
mod planner;
pub mod plans;

use core::fmt;

use jugs_layout::fill::{self as layout, JugSet, Pattern};

use crate::{Error, FILL_TABLE_MAX, MAX_SIZE, SmallFill, error};

/// The answer to a Fill puzzle. It displays as the judge wants it: the litres, and then the amount.
///
/// ```
/// assert_eq!(jugs::fill([2, 4, 8], 5)?, jugs::Fill { amount: 4, poured: 4 });
/// assert_eq!(jugs::fill([3, 5, 8], 4)?.to_string(), "19 4");
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fill {
    /// The target or, if no jug can hold it, the largest reachable amount below it.
    pub amount: u64,
    /// The fewest litres poured until some jug holds the amount.
    pub poured: u128,
}

impl Fill {
    #[inline(always)]
    pub(crate) fn new(answer: layout::Fill<impl Into<i128>>) -> Self {
        Self { amount: answer.amount.into() as u64, poured: answer.poured.into() as u128 }
    }
}

impl fmt::Display for Fill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.poured, self.amount)
    }
}

impl From<SmallFill> for Fill {
    #[inline]
    fn from(answer: SmallFill) -> Self {
        Self::new(answer)
    }
}

/// Answers Fill for three jugs, of which the last is full.
///
/// It is a lookup in O(1) while the full jug is at most [`FILL_TABLE_MAX`], and takes O(log n) from
/// there to [`MAX_SIZE`].
///
/// ```
/// assert_eq!(jugs::fill([96, 97, 199], 62)?.poured, 9859);
///
/// let half = 500_000_000_000_000_000;
/// let answer = jugs::fill([half - 1, half + 1, 2 * half], half)?;
/// assert_eq!(answer.poured, 374_999_999_999_999_999_250_000_000_000_000_001);
/// # Ok::<(), jugs::Error>(())
/// ```
#[inline(always)]
pub fn fill(jugs: [u64; 3], target: u64) -> Result<Fill, Error> {
    error::check(jugs, target, MAX_SIZE)?;
    // Half of all inputs ask for all the water or more. Telling so first saves a fifth of the time.
    let full = jugs[2];
    Ok(if target >= full {
        Fill { amount: full, poured: 0 }
    } else if full <= FILL_TABLE_MAX.into() {
        let JugSet { a, b, c } = JugSet::new(jugs).map(|size| size as u32);
        Fill::new(look_up(a, b, c, target as u32))
    } else {
        beyond_table(jugs, target)
    })
}

/// Inlined into a caller's loop, the selects would be compiled to branches, which guess badly.
/// Separate arguments travel in registers.
#[inline(never)]
fn look_up(a: u32, b: u32, c: u32, target: u32) -> layout::Fill<i64> {
    jugs_data::fill_table().answer(JugSet { a, b, c }, target)
}

#[inline(never)]
fn beyond_table(jugs: [u64; 3], target: u64) -> Fill {
    let jugs = JugSet::new(jugs);
    let pattern = || Pattern::of(jugs).map(i128::from);
    Fill::new(layout::Fill::of(jugs.map(i128::from), pattern, target.into()))
}
