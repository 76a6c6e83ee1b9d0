use jugs::FillCase;
use jugs_core::{Error, Puzzle};

use crate::SplitCase;

/// A generated case as a puzzle to solve or to play.
///
/// ```
/// use jugs_cases::{FillCase, ToPuzzle};
///
/// let puzzle = FillCase { jugs: [9, 2, 7], target: 3 }.to_puzzle()?;
/// assert_eq!(puzzle.levels(), [0, 0, 7]);
/// # Ok::<(), jugs_core::Error>(())
/// ```
pub trait ToPuzzle {
    /// The judge's own puzzle, from its own start. It fails only for a jug of size 0.
    fn to_puzzle(&self) -> Result<Puzzle, Error>;
}

impl ToPuzzle for FillCase {
    fn to_puzzle(&self) -> Result<Puzzle, Error> {
        Puzzle::fill(self.jugs.map(u64::from), self.target.into())
    }
}

impl ToPuzzle for SplitCase {
    fn to_puzzle(&self) -> Result<Puzzle, Error> {
        Puzzle::split(self.vessels.map(u64::from))
    }
}
