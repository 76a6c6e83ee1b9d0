/// The most cases that one recipe can ask for.
pub const MAX_COUNT: usize = 10_000_000;

/// Which cases to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How many.
    pub count: usize,
    /// Chooses among the cases that match.
    pub seed: u64,
    /// Of what kind.
    pub mix: Mix,
    /// The largest size or target; `None` for the judge's own limit.
    pub max_size: Option<u64>,
}

/// A kind of case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mix {
    /// Cases that expose mistakes. A hundred cover every known trap and the domain's edges.
    #[default]
    Tricky,
    /// Every legal case alike. In Fill, two thirds of these pour nothing.
    Uniform,
    /// Those with the most litres (Fill) or moves (Split), costliest first, whatever the seed.
    Costliest,
    /// Those whose goal can be reached exactly, in this many moves and no fewer.
    Difficulty(u32),
}

/// Why a recipe was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are not enough such cases.
    #[error("too few cases match: only {found}, for a count of {wanted}")]
    TooFew {
        /// The recipe's count.
        wanted: usize,
        /// How many there are.
        found: usize,
    },
    /// The count is past [`MAX_COUNT`].
    #[error("the count is above the limit of {MAX_COUNT}")]
    TooMany,
    /// The largest size is not one that the judge allows.
    #[error("the largest size must be from 1 to {limit}")]
    MaxSize {
        /// The judge's limit.
        limit: u64,
    },
    /// The judge never sends so many cases in one file.
    #[error("the count is above this judge's limit of {limit} in one file")]
    PastCap {
        /// The judge's limit.
        limit: usize,
    },
}

impl Recipe {
    /// This many tricky cases from the whole domain, with seed 0.
    pub fn new(count: usize) -> Self {
        Self { count, seed: 0, mix: Mix::default(), max_size: None }
    }

    /// Checks the recipe, and keeps `count` of the cases that `make` finds up to the largest size,
    /// which may be at most `limit`. It lets a recipe serve a judge of your own.
    pub fn select<T, N: Into<u64> + TryFrom<u64>>(
        &self,
        limit: N,
        make: impl FnOnce(N) -> Vec<T>,
    ) -> Result<Vec<T>, Error> {
        let limit = limit.into();
        let max_size = Some(self.max_size.unwrap_or(limit))
            .filter(|size| (1..=limit).contains(size))
            .and_then(|size| N::try_from(size).ok())
            .ok_or(Error::MaxSize { limit })?;
        if self.count > MAX_COUNT {
            return Err(Error::TooMany);
        }
        let mut cases = if self.count == 0 { Vec::new() } else { make(max_size) };
        if cases.len() < self.count {
            return Err(Error::TooFew { wanted: self.count, found: cases.len() });
        }
        cases.truncate(self.count);
        Ok(cases)
    }
}
