//! Instant answers to classic water-jug puzzles, from embedded tables and a little arithmetic.
//!
//! Jugs have no marks. A move pours, and stops when its source is empty or its destination is full.
//!
//! **Fill** (UVa 10603): of three jugs the last is full. How few litres must be poured until some
//! jug holds the target, or else the largest reachable amount below it?
//!
//! ```
//! let answer = jugs::fill([96, 97, 199], 62)?;
//! assert_eq!((answer.poured, answer.amount), (9859, 62));
//!
//! for step in jugs::fill_plan([3, 5, 8], 4)? {
//!     println!("pouring {} litres leaves {:?}", step.litres, step.levels);
//! }
//! # Ok::<(), jugs::Error>(())
//! ```
//!
//! **Split** (HDU 1495): a full bottle and two empty cups. How few moves share it in halves?
//!
//! ```
//! assert_eq!(jugs::split([8, 5, 3])?, Some(7));
//! assert_eq!(jugs::split([7, 4, 3])?, None);
//! # Ok::<(), jugs::Error>(())
//! ```
//!
//! **Two jugs and a [`tap`]** (the puzzle from *Die Hard*): how few moves measure the target?
//!
//! ```
//! assert_eq!(jugs::tap::fewest_pours([3, 5], 4)?, Some(6));
//! # Ok::<(), jugs::Error>(())
//! ```
//!
//! Nothing here allocates, searches, panics or works at start-up. Without the default `std`
//! feature the crate is `no_std`, and [`fill_batch`] keeps to the vector instructions that it was
//! compiled for. For other puzzles, use the `jugs-kit` crate.

#![no_std]

mod error;
mod fill;
mod plan;
mod split;
mod step;
pub mod tap;

pub use error::{BatchError, Error};
pub use fill::amounts::{Amounts, amounts, amounts_taking};
pub use fill::batch::{FillCase, SmallFill, fill_batch};
pub use fill::plans::{fewest_pours, fill_plan, reachable_states, shortest_plan};
pub use fill::{Fill, fill};
pub use jugs_layout::Measure;
pub use plan::{Plan, Strategy};
pub use split::{split, split_plan};
pub use step::{Place, Step};

/// The largest size or target that is answered.
///
/// ```
/// assert!(jugs::fill([1, 2, jugs::MAX_SIZE], 3).is_ok());
/// assert!(jugs::fill([1, 2, jugs::MAX_SIZE + 1], 3).is_err());
/// ```
pub const MAX_SIZE: u64 = 1_000_000_000_000_000_000;

/// The largest number in Fill's table, and so in a batch.
///
/// ```
/// assert_eq!(jugs::FILL_TABLE_MAX, 200);
/// ```
pub const FILL_TABLE_MAX: u8 = jugs_layout::fill::MAX;

/// The largest bottle in Split's table.
///
/// ```
/// assert_eq!(jugs::SPLIT_TABLE_MAX, 100);
/// ```
pub const SPLIT_TABLE_MAX: u8 = jugs_layout::split::MAX;
