//! Fill's table, and the arithmetic that unpacks it. `docs/fill-table.md` works an example.
//!
//! 1. The jugs are put in order as a [`JugSet`].
//! 2. Its [`Pattern`] is read from a [`Table`], or worked out by [`Pattern::of`].
//! 3. The pattern names the [`Candidates`] for a target: a few stops on two loops of pours.
//! 4. The best of them is the [`Answer`], and a [`Route`] leads there.

mod answer;
mod batch;
mod candidates;
mod jug_set;
mod number;
mod pattern;
mod route;
mod stop;
mod table;

pub use answer::Answer;
pub use batch::{FillCase, SmallFill};
pub use candidates::{Candidates, Way};
pub use jug_set::JugSet;
pub use number::Number;
pub use pattern::Pattern;
pub use route::Route;
pub use table::{JUG_SETS, MAX, PAGE_LEN, PAIRS, Slot, Table};
