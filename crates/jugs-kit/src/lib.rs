//! Any pouring puzzle in, the best answer out.

mod printer;
#[doc(hidden)]
pub mod words;

pub use jugs_core::{Goal, MAX_JUGS, Measure, Move, Place, Puzzle};
pub use printer::Printer;
