//! Fill's table, and the arithmetic that unpacks it. `docs/fill-table.md` works an example.
//!
//! 1. The jugs are put in order as a [`JugSet`].
//! 2. Its [`Pattern`] is read from a [`PatternTable`], or worked out by [`Pattern::of`].
//! 3. The pattern names the candidates for a target: a few stops on two loops.
//! 4. The best of them is the [`Answer`], and a [`Way`] along a [`Route`] leads there.

mod answer;
mod batch;
mod candidates;
mod gap;
mod integer;
mod jug_set;
mod pattern;
mod route;
mod slot;
mod stop;
mod table;
mod way;

pub use answer::Answer;
pub use integer::Integer;
pub use jug_set::JugSet;
pub use pattern::Pattern;
pub use route::Route;
pub use slot::{LINES, MAX, PAIRS, Slot};
pub use table::{PAGE_LEN, PatternTable};
pub use way::{Fewest, Way};
