//! The checker's contract, held against pretend programs on a pretend clock.

mod pacing;
mod pretend;
mod reports;
mod shrinking;

use std::time::Duration;

use jugs_check::{CaseChoice, CheckOptions, OwnCase};
use jugs_judge::Case;

fn seconds(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds)
}

/// These cases, on every second line from the third.
fn own(cases: impl IntoIterator<Item = [u64; 4]>) -> CheckOptions {
    let own =
        cases.into_iter().zip(1..).map(|(case, n)| OwnCase { line: 2 * n + 1, case: Case(case) });
    CheckOptions { choice: CaseChoice::Own(own.collect()), ..CheckOptions::default() }
}
