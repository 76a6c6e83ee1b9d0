use std::fmt::Display;
use std::io;

/// Why some cases were not answered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A case is not valid, or its output is past a limit. Those before it have been printed.
    #[error("{why}")]
    Refused {
        /// The position of the case among those given.
        index: usize,
        /// What is wrong with it.
        why: String,
    },
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    #[cold]
    pub(crate) fn refused(index: usize, why: impl Display) -> Self {
        Self::Refused { index, why: why.to_string() }
    }
}
