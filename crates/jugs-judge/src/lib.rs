//! The online judges' pouring problems: what is legal, how cases and answers are written, and
//! whether an output is right.
//!
//! ```
//! use jugs_judge::Case;
//!
//! let judge = jugs_judge::named("pour1").expect("it is one of the judges");
//! let cases = [Case([5, 2, 3, 0]), Case([2, 3, 4, 0])];
//! assert_eq!(judge.answer_text(&cases)?, "2\n-1\n");
//! # Ok::<(), jugs_judge::Error>(())
//! ```

mod domain;
mod fill_or_split;
mod format;
mod judge;
mod judges;
mod plans;
pub mod read;
mod recipes;
mod review;
mod short_lines;
mod tap;

pub use domain::Domain;
pub use fill_or_split::FillOrSplit;
pub use format::{Case, Column, Format, Framing};
pub use judge::{Error, Judge, Output};
pub use judges::{ANY_CUPS, FILL, JUDGES, SPLIT, named};
pub use recipes::Cases;
pub use review::{Flaw, Mistake};
