//! What the tasks share: making the tables, and keeping `data/` equal to them.

pub mod files;
pub mod generate;
pub mod shipped;
#[cfg(feature = "embedded")]
pub mod verify;

use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Ends every report of a difference between the tables and the solver.
pub const REPAIR: &str = "to repair, run `cargo xtask generate`";

/// The root of the workspace.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

/// A progress bar that shows only on a terminal.
pub fn progress(task: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}% {eta}");
    ProgressBar::new(steps as u64)
        .with_style(style.expect("the template is valid"))
        .with_message(task)
        .with_finish(ProgressFinish::AndClear)
}

/// Runs the manual's Rust examples as doctests. It lives here because this crate is never packaged,
/// and so may read files outside its folder.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../crates/README.md")]
#[doc = include_str!("../../docs/libraries.md")]
struct Manual;
