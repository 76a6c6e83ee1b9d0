//! Makes puzzles for games, classes and benchmarks, and Fill and Split cases for test files.
//!
//! [`puzzles`] takes an [`Order`], and [`fill`] and [`split`] a [`Recipe`]. Either gives different
//! puzzles, and the same ones on every platform.
//!
//! ```
//! use jugs_cases::{Mix, Recipe};
//!
//! // Five levels for a game: jugs up to 12 litres, and seven moves at best.
//! let recipe = Recipe { mix: Mix::Difficulty(7), max_size: Some(12), ..Recipe::new(5) };
//! for level in jugs_cases::fill(&recipe)? {
//!     assert_eq!(jugs::fewest_pours(level.jugs.map(u64::from), level.target.into()), Ok(Some(7)));
//! }
//! # Ok::<(), jugs_cases::Error>(())
//! ```

mod fill;
mod puzzles;
mod recipe;
mod shuffle;
mod split;
mod to_puzzle;

pub use fill::fill;
pub use jugs::FillCase;
pub use puzzles::{
    Exercise, Level, Order, OrderError, OrderProgress, Part, level, puzzles, puzzles_watched,
};
pub use recipe::{Error, MAX_COUNT, Mix, Recipe};
pub use shuffle::{permutation, shuffled};
pub use split::{SplitCase, split};
pub use to_puzzle::ToPuzzle;
