//! Reads what people type and save: whole numbers, lists of levels, and streams of JSON puzzles.
//!
//! ```
//! use jugs_kit::read;
//!
//! assert_eq!(read::levels("3, 5.0, 1e+05")?, [3, 5, 100_000]);
//! let rounded = read::whole_number("1.23457E+11").unwrap_err();
//! assert!(rounded.to_string().contains("may have lost digits"));
//! # Ok::<(), read::NumberError>(())
//! ```

mod chunks;
mod error;
mod lists;
mod number;
mod quoted;
mod requests;
mod scaled;

pub use error::{Error, Fault};
pub use lists::{goal_levels, levels, range};
pub use number::{NumberError, total, whole_number};
pub(crate) use quoted::escaped;
pub use requests::{Entry, Requests};
// Only the judges' reader and the front ends need these.
#[doc(hidden)]
pub use {
    chunks::{Chunks, MAX_LINE},
    quoted::{Quoted, visible},
    scaled::{Scaled, in_whole_numbers},
};
