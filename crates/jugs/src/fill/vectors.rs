use super::batch::answer;
use super::{FillCase, SmallFill};
use crate::BatchError;

/// Vector instructions that this processor has. [`fill_batch`](super::fill_batch) takes the widest
/// by itself; this type is for timing and testing each.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    pub(super) fn widest() -> Self {
        Self::available().last().unwrap_or(Self(Width::Baseline))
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

    /// [`fill_batch`](super::fill_batch) on these instructions.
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
