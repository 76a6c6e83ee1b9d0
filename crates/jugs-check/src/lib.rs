//! Tries someone's solution on a judge's cases, and finds a small input on which it fails.
//!
//! The caller supplies the [`Program`] and its clock, so nothing here starts a process or waits.
//!
//! ```
//! use std::{io, time::Duration};
//! use jugs_check::{Check, CheckOptions, Judgement, Program, Run, RunLimits};
//!
//! struct AlwaysNo;
//!
//! impl Program for AlwaysNo {
//!     fn run(&mut self, input: &[u8], _: RunLimits) -> io::Result<Run> {
//!         let cases = input.iter().filter(|&&byte| byte == b'\n').count() - 1;
//!         Ok(Run { stdout: b"NO\n".repeat(cases), ..Run::default() })
//!     }
//!
//!     fn clock(&self) -> Duration {
//!         Duration::ZERO
//!     }
//! }
//!
//! let report = Check::new(&jugs_judge::SPLIT, CheckOptions::default())?.run(&mut AlwaysNo, |_| {})?;
//! assert_eq!(report.judgement(), Judgement::WrongAnswer);
//! assert!(report.text(None).to_string().contains("2 1 1\n0 0 0\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batches;
mod check;
mod judgement;
mod options;
mod pace;
mod phase;
mod program;
mod report;
mod shrink;
mod suite;
mod tester;
mod timer;
mod trial;

pub use check::{Check, CheckProgress};
pub use judgement::Judgement;
pub use options::{CaseChoice, CheckOptions, Error, OwnCase};
pub use program::{Ending, Program, Run, RunLimits};
pub use report::Report;
