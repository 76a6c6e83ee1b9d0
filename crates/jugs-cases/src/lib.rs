//! Makes Fill and Split puzzles for test files and games.
//!
//! The puzzles are legal for the judges and all different. A recipe gives the same puzzles on every
//! platform.
//!
//! ```
//! use jugs_cases::{Mix, Recipe};
//!
//! // Five levels for a game: jugs up to 12 litres, and seven pours at best.
//! let recipe = Recipe { mix: Mix::Difficulty(7), max_size: Some(12), ..Recipe::new(5) };
//! for level in jugs_cases::fill(&recipe)? {
//!     assert_eq!(jugs::fewest_pours(level.jugs.map(u64::from), level.target.into()), Ok(Some(7)));
//! }
//! # Ok::<(), jugs_cases::Error>(())
//! ```

mod fill;
mod recipe;
mod shuffle;
mod split;

pub use fill::{fill, shuffled_fills};
pub use jugs::FillCase;
pub use recipe::{Error, MAX_COUNT, Mix, Recipe};
pub use shuffle::{permutation, shuffled};
pub use split::{SplitCase, split};
