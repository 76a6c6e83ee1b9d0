//! The format of the `jugs` tables, and the arithmetic of the loops that best plans follow.
//!
//! The generator and the runtime share this crate, which holds no table itself. It trusts its
//! callers to check their inputs. To answer puzzles, use the `jugs` crate.

#![no_std]

#[cfg(feature = "std")]
extern crate std;

pub mod fill;
mod integer;
mod lap;
pub mod loops;
mod measure;
pub mod split;
mod vectors;

pub use lap::{Lap, Position};
pub use measure::Measure;
pub use vectors::Vectors;
