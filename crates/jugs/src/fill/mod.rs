mod amounts;
mod batch;
mod plans;

pub use amounts::{Amounts, amounts};
pub use batch::{Vectors, fill_batch};
/// ```
/// assert!(jugs::FillCase { jugs: [96, 97, 199], target: 62 }.is_in_table());
/// assert!(!jugs::FillCase { jugs: [96, 97, 201], target: 62 }.is_in_table());
/// ```
pub use jugs_layout::fill::FillCase;
/// ```
/// let mut answers = [jugs::SmallFill::default()];
/// jugs::fill_batch(&[jugs::FillCase { jugs: [2, 4, 8], target: 5 }], &mut answers)?;
/// assert_eq!(answers, [jugs::SmallFill { amount: 4, poured: 4 }]);
/// # Ok::<(), jugs::BatchError>(())
/// ```
pub use jugs_layout::fill::SmallFill;
use jugs_layout::fill::{Answer, Candidates, JugSet, Pattern, Slot, Table};
pub use plans::{fewest_pours, fill_plan, reachable_states, shortest_plan};

use crate::{Error, FILL_TABLE_MAX, MAX_SIZE};

/// The answer to a Fill puzzle.
///
/// ```
/// assert_eq!(jugs::fill([2, 4, 8], 5)?, jugs::Fill { amount: 4, poured: 4 });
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
    pub(crate) fn new(answer: Answer<impl Into<i128>>) -> Self {
        Self { amount: answer.amount.into() as u64, poured: answer.poured.into() as u128 }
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
    Error::check(jugs, target, MAX_SIZE)?;
    let full = jugs[2];
    Ok(if target >= full {
        Fill { amount: full, poured: 0 }
    } else if full <= FILL_TABLE_MAX.into() {
        Fill::new(table().answer(JugSet::new(jugs).map(|size| size as u32), target as u32))
    } else {
        beyond_table(jugs, target)
    })
}

#[inline(never)]
fn beyond_table(jugs: [u64; 3], target: u64) -> Fill {
    Fill::new(Solved::new(jugs).candidates(target).best())
}

#[inline(always)]
fn table() -> Table<'static> {
    Table {
        pages: jugs_data::FILL_PAGES,
        lines: jugs_data::FILL_LINES,
        patterns: jugs_data::FILL_PATTERNS.as_chunks().0,
    }
}

/// Valid jugs of any size with their pattern, from which each target's answer follows in O(1).
#[derive(Clone, Copy, Debug)]
struct Solved {
    /// As the caller gave them.
    sizes: [u64; 3],
    pattern: Pattern<u64>,
}

impl Solved {
    #[inline]
    fn new(sizes: [u64; 3]) -> Self {
        let jugs = JugSet::new(sizes);
        let pattern = if jugs.c <= FILL_TABLE_MAX.into() {
            table().pattern(Slot::of(jugs.map(|size| size as u32))).map(u64::from)
        } else {
            Pattern::of(jugs)
        };
        Self { sizes, pattern }
    }

    fn candidates(&self, target: u64) -> Candidates<i128> {
        let jugs = JugSet::new(self.sizes);
        Candidates::new(
            jugs.map(i128::from),
            self.pattern.map(i128::from),
            target.min(jugs.c).into(),
        )
    }
}
