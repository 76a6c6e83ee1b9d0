use core::fmt;

/// Why an input has no answer here. "No solution" is an answer, not an error.
///
/// ```
/// assert_eq!(jugs::fill([0, 5, 8], 4), Err(jugs::Error::ZeroJug));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The input is not valid: a jug has size 0.
    ZeroJug,
    /// The input is valid, but one of its numbers is past a limit.
    TooLarge {
        /// The largest number allowed.
        limit: u64,
    },
    /// The input is not valid: a jug starts with more than it can hold.
    Overfull {
        /// What the jug was to hold.
        level: u64,
        /// Its size.
        size: u64,
    },
}

/// Checks that the jugs have a size, and that they and the target are within a limit.
#[inline(always)]
pub(crate) fn check<const N: usize>(jugs: [u64; N], target: u64, limit: u64) -> Result<(), Error> {
    if jugs.contains(&0) {
        Err(Error::ZeroJug)
    } else if jugs.iter().any(|&size| size > limit) || target > limit {
        Err(Error::TooLarge { limit })
    } else {
        Ok(())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ZeroJug => f.write_str("a jug cannot have size 0"),
            Self::TooLarge { limit } => write!(f, "a number is above the limit of {limit}"),
            Self::Overfull { level, size } => {
                write!(f, "a jug of size {size} cannot start with {level} litres")
            }
        }
    }
}

impl core::error::Error for Error {}

/// Why a batch was refused. None of its answers has been written.
///
/// ```
/// use jugs::{BatchError, Error, FillCase};
///
/// let cases = [FillCase { jugs: [3, 5, 201], target: 4 }];
/// assert_eq!(
///     jugs::fill_batch(&cases, &mut [Default::default()]),
///     Err(BatchError::Case { index: 0, error: Error::TooLarge { limit: 200 } })
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BatchError {
    /// There is not exactly one place for each case's answer.
    Lengths {
        /// The number of cases.
        cases: usize,
        /// The number of places.
        answers: usize,
    },
    /// A case lies outside the table.
    Case {
        /// The position of the first such case.
        index: usize,
        /// What is wrong with it.
        error: Error,
    },
}

impl fmt::Display for BatchError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lengths { cases, answers } => {
                write!(f, "there are {cases} cases but places for {answers} answers")
            }
            Self::Case { index, error } => write!(f, "case {index}: {error}"),
        }
    }
}

impl core::error::Error for BatchError {}
