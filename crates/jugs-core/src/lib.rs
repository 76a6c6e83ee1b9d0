//! A live solver for pouring puzzles: one to sixteen jugs, an optional tap and drain, and the
//! fewest moves or the fewest litres.
//!
//! ```
//! use jugs_core::{Goal, Puzzle};
//!
//! let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(4))?;
//! let plan = puzzle.solve()?.expect("these jugs can measure 4");
//! assert_eq!((plan.pours(), plan.poured()), (6, 19));
//! # Ok::<(), jugs_core::Error>(())
//! ```
//!
//! A [`Puzzle`] also serves a game as its rules and its hints; `jugs-kit` has a whole game.
//!
//! The `serde` feature lets puzzles, goals and moves be stored.
//!
//! This crate knows nothing of the tables in `jugs`, which are verified against it.

mod avoided;
mod error;
mod explored;
mod forced;
#[cfg(feature = "serde")]
mod formats;
mod goal;
mod levels;
mod measure;
mod memory;
mod moves;
mod outcome;
mod plan;
mod puzzle;
mod rules;
mod search;
mod space;
mod survey;
mod unit;

pub use error::Error;
use error::Result;
pub use explored::Explored;
#[doc(hidden)]
pub use forced::{Forced, SpaceKind};
pub use goal::Goal;
pub use levels::Levels;
pub use measure::Measure;
pub use moves::{Move, Place};
pub use outcome::Outcome;
pub use plan::{Plan, Step};
pub use puzzle::Puzzle;
pub use rules::{MAX_JUGS, Rule};
pub use search::{Reached, Watcher, unwatched};
pub use survey::Survey;
pub use unit::Unit;
