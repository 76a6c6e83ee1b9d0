//! Fill's table, and the arithmetic that unpacks it. `docs/fill-table.md` works an example.
//!
//! 1. The jugs are put in order as a [`JugSet`].
//! 2. Its [`Pattern`] is read from a [`PatternTable`], or worked out by [`Pattern::of`].
//! 3. The pattern names the candidates for a target: a few stops on two loops.
//! 4. The best of them gives the answer, a [`Fill`], and the [`Outline`] of its plan.

mod answer;
pub mod batch;
mod candidates;
mod gap;
mod jug_set;
mod outline;
mod pattern;
mod routes;
mod slot;
mod stop;
mod table;

pub use answer::Fill;
pub use gap::Gap;
pub use jug_set::JugSet;
pub use outline::Outline;
pub use pattern::Pattern;
pub use slot::{MAX, PAIRS, SLOTS, Slot};
pub use table::{PAGE_LEN, PatternTable};

pub use crate::integer::{Integer, Lane};
