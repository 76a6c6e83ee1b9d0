//! Tries someone's solution on a judge's cases, and finds a small input on which it fails.
//!
//! The caller supplies the [`Program`] and its clock, so nothing here starts a process or waits.
//!
//! ```
//! use std::{io, time::Duration};
//! use jugs_check::{Check, Ending, Limits, Options, Program, Run, Verdict};
//!
//! struct AlwaysNo;
//!
//! impl Program for AlwaysNo {
//!     fn run(&mut self, input: &[u8], _: Limits, _: &mut dyn FnMut()) -> io::Result<Run> {
//!         let cases = input.iter().filter(|&&byte| byte == b'\n').count() - 1;
//!         Ok(Run { stdout: b"NO\n".repeat(cases), ..Run::new(Ending::Finished, Duration::ZERO) })
//!     }
//!
//!     fn clock(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let report = Check::new(&jugs_judge::SPLIT, Options::default())?.run(&mut AlwaysNo, |_| {})?;
//! assert_eq!(report.verdict(), Verdict::WrongAnswer);
//! assert!(report.text(None).to_string().contains("2 1 1\n0 0 0\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod feeder;
mod options;
mod pace;
mod program;
mod report;
mod shrink;
mod stage;
mod suite;
mod tester;
mod trial;
mod verdict;

pub use check::{Check, Progress};
pub use options::{Error, Options, OwnCase, Selection};
pub use program::{Ending, Limits, Program, Run};
pub use report::Report;
pub use verdict::Verdict;
