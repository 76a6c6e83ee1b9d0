//! What the tasks share: making the tables, and keeping `data/` equal to them.

pub mod files;
pub mod generate;
pub mod shipped;
#[cfg(feature = "embedded")]
pub mod verify;

use std::fmt::Debug;
use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::{ParallelProgressIterator, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

/// Ends every report of a difference between the tables and the solver.
pub const REPAIR: &str = "to repair, run `cargo xtask generate`";

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

/// Shares the items among all cores, with a progress bar that shows only on a terminal.
fn with_progress<T: Send>(task: &'static str, items: Vec<T>) -> impl ParallelIterator<Item = T> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    let items = items.into_par_iter().progress_with_style(style.expect("the template is valid"));
    items.with_message(task).with_finish(ProgressFinish::AndClear)
}

/// Fails, naming the call and its input, unless it found what the solver did.
#[inline(always)]
fn agree<T: PartialEq + Debug>(call: &str, input: impl Debug, found: T, solved: T) -> Result<()> {
    ensure!(found == solved, "{call} of {input:?} gives {found:?}, but the solver {solved:?}");
    Ok(())
}

/// Runs the manual's Rust examples as doctests. It lives here because this crate is never packaged,
/// and so may read files outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../crates/README.md")]
#[doc = include_str!("../../docs/libraries.md")]
struct Manual;
