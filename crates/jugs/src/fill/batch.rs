use super::{FillCase, SmallFill, table};
use crate::{BatchError, Error, FILL_TABLE_MAX};

/// Answers many Fill cases at once, several times as fast as one by one.
///
/// Every number must be at most [`FILL_TABLE_MAX`]. Batches of 256 or more run at full speed.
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
    Vectors::available().last().unwrap_or(Vectors(Width::Baseline)).fill_batch(cases, answers)
}

/// Vector instructions that this processor has. [`fill_batch`] takes the widest by itself; this
/// type is for timing and testing each.
///
/// ```
/// let cases = [jugs::FillCase { jugs: [3, 5, 8], target: 4 }];
/// for vectors in jugs::Vectors::available() {
///     let mut answers = [Default::default()];
///     vectors.fill_batch(&cases, &mut answers)?;
///     assert_eq!(answers[0].poured, 19, "{}", vectors.name());
/// }
/// # Ok::<(), jugs::BatchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    Baseline,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx2,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx512,
}

impl Vectors {
    /// All that can run here, narrowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let widths = [
            Some(Width::Baseline),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            std::is_x86_feature_detected!("avx2").then_some(Width::Avx2),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            (std::is_x86_feature_detected!("avx512f") && std::is_x86_feature_detected!("avx512bw"))
                .then_some(Width::Avx512),
        ];
        widths.into_iter().flatten().map(Self)
    }

    /// `"AVX2"`, `"AVX-512"`, or `"baseline"` for what the program was compiled for.
    pub fn name(self) -> &'static str {
        match self.0 {
            Width::Baseline => "baseline",
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Width::Avx2 => "AVX2",
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            Width::Avx512 => "AVX-512",
        }
    }

    /// [`fill_batch`] on these instructions.
    #[allow(unsafe_code, reason = "AVX2 is over 1.5 times as fast: see docs/performance.md")]
    pub fn fill_batch(
        self,
        cases: &[FillCase],
        answers: &mut [SmallFill],
    ) -> Result<(), BatchError> {
        match self.0 {
            Width::Baseline => answer(cases, answers),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: only `available` makes this width, after it has detected AVX2.
            Width::Avx2 => unsafe { answer_avx2(cases, answers) },
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: only `available` makes this width, after it has detected both features.
            Width::Avx512 => unsafe { answer_avx512(cases, answers) },
        }
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2")]
fn answer_avx2(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    answer(cases, answers)
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx512f,avx512bw")]
fn answer_avx512(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    answer(cases, answers)
}

#[inline(always)]
fn answer(cases: &[FillCase], answers: &mut [SmallFill]) -> Result<(), BatchError> {
    if cases.len() != answers.len() {
        return Err(BatchError::Lengths { cases: cases.len(), answers: answers.len() });
    }
    // A fold with no early exit vectorises. The culprit is sought only when there is one.
    if !cases.iter().fold(true, |valid, case| valid & case.is_in_table()) {
        for (index, case) in cases.iter().enumerate() {
            Error::check(case.jugs.map(u64::from), case.target.into(), FILL_TABLE_MAX.into())
                .map_err(|error| BatchError::Case { index, error })?;
        }
    }
    table().answer_batch(cases, answers);
    Ok(())
}
