use jugs_layout::Vectors;
pub use jugs_layout::fill::batch::FillCase;

use crate::{BatchError, FILL_TABLE_MAX, error};

/// A Fill answer in four bytes, for batches. Every answer in the table fits.
pub type SmallFill = jugs_layout::fill::Fill<u16>;

/// Answers many Fill cases at once, several times as fast as one by one.
///
/// Every number must be at most [`FILL_TABLE_MAX`]. Batches of 256 or more run at full speed. For
/// a handful of cases, [`fill`](super::fill()) is faster.
///
/// ```
/// use jugs::{FillCase, SmallFill};
///
/// let cases = [FillCase { jugs: [2, 3, 4], target: 2 }, FillCase { jugs: [96, 97, 199], target: 62 }];
/// let mut answers = [SmallFill::default(); 2];
/// jugs::fill_batch(&cases, &mut answers)?;
/// assert_eq!(answers[1], SmallFill { amount: 62, poured: 9859 });
/// # Ok::<(), jugs::BatchError>(())
/// ```
pub fn fill_batch(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    if cases.len() != answers.len() {
        return Err(BatchError::Lengths { cases: cases.len(), answers: answers.len() });
    }
    Vectors::widest().run(
        #[inline(always)]
        || {
            check(cases)?;
            jugs_data::fill_table().answer_batch(cases, answers);
            Ok(())
        },
    )
}

#[inline(always)]
fn check(cases: &[FillCase]) -> Result<(), BatchError> {
    // A fold with no early exit vectorises, which saves a quarter of a random batch.
    if cases.iter().fold(true, |all, &case| all & is_in_table(case)) {
        return Ok(());
    }
    cases.iter().enumerate().try_for_each(|(index, case)| {
        error::check(case.sizes(), case.target.into(), FILL_TABLE_MAX.into())
            .map_err(|error| BatchError::Case { index, error })
    })
}

#[inline(always)]
fn is_in_table(FillCase { jugs: [a, b, c], target }: FillCase) -> bool {
    let [a, b, c, target]: [u32; 4] = [a.into(), b.into(), c.into(), target.into()];
    (a.min(b).min(c) > 0) & (a.max(b).max(c).max(target) <= FILL_TABLE_MAX.into())
}
