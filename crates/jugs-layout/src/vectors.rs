/// Vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Vectors(Width);

#[derive(Clone, Copy, Debug)]
enum Width {
    Baseline,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx2,
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    Avx512,
}

impl Vectors {
    /// All that can run here, narrowest first.
    #[inline]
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

    /// The widest that can run here.
    #[inline]
    pub fn widest() -> Self {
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

    /// Does some work on these instructions. Only what is inlined into it uses them.
    ///
    /// In a batch, AVX2 saves over a third of the baseline's time, and AVX-512 a quarter of AVX2's.
    #[allow(unsafe_code, reason = "only unsafe code can call what is compiled for wider vectors")]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            Width::Baseline => work(),
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: only `available` makes this width, after it has detected AVX2.
            Width::Avx2 => unsafe { on_avx2(work) },
            #[cfg(all(feature = "std", target_arch = "x86_64"))]
            // SAFETY: only `available` makes this width, after it has detected both features.
            Width::Avx512 => unsafe { on_avx512(work) },
        }
    }
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx2")]
fn on_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[target_feature(enable = "avx512f,avx512bw")]
fn on_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}
