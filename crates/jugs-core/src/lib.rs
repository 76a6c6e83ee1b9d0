//! A live solver for pouring puzzles: two to eight jugs, an optional tap and drain, and the
//! fewest pours or the fewest litres.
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
//! A [`Puzzle`] also serves a game as its rules and its hints; see `examples/game.rs`.
//!
//! This crate knows nothing of the tables in `jugs`, which are verified against it.

mod error;
mod goal;
mod plan;
mod puzzle;
mod quest;
mod rules;
mod search;
mod survey;

pub use error::Error;
pub use goal::Goal;
pub use plan::{Plan, Step};
pub use puzzle::{Measure, Puzzle};
pub use rules::{MAX_JUGS, Move, Place};
pub use survey::{Reach, Survey};
