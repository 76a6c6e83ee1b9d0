use std::io;

/// Why some cases were not answered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A case is not valid, or its output is past a limit. Those before it have been written.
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
    /// Blames an error on the case at this position.
    pub(crate) fn at(index: usize) -> impl FnOnce(jugs::Error) -> Self {
        move |why| Self::Refused { index, why: why.to_string() }
    }
}
