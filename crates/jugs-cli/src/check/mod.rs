//! Runs someone's solution against the tables, and finds a small input on which it fails.

mod problem;
mod program;
mod report;
mod shrink;
mod suite;
mod tester;
mod verdict;

use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
pub use problem::{Fill, Problem, Split};
pub use program::Program;
use report::Report;
use suite::Suite;
pub use suite::{Budget, Source, Stage};
use tester::Tester;

/// Tries the stages in order, each with its sources side by side, and shrinks the first failure.
pub fn run<P: Problem>(
    problem: &P,
    program: Program,
    timeout: Duration,
    stages: Vec<Stage<P::Case>>,
    budget: Budget,
) -> Result<Report<P>> {
    const STEPS: f64 = 1000.0;
    let bar = ProgressBar::new(STEPS as u64)
        .with_style(ProgressStyle::with_template("{bar:40} {msg}")?)
        .with_finish(ProgressFinish::AndClear);
    let mut tester = Tester::new(program, timeout);
    let mut suite = Suite::new(stages, budget);
    let failure = suite.run(&mut tester, |done, cases| {
        bar.set_position((done * STEPS) as u64);
        bar.set_message(format!("{cases} cases passed"));
    })?;

    bar.set_message("found a failure; shrinking it");
    let cases = suite.passed()
        + failure.as_ref().map_or(0, |failure| failure.first_difference() as u64 + 1);
    let finding =
        failure.map(|failure| shrink::shrink(problem, &mut tester, failure)).transpose()?;
    Ok(Report {
        cases,
        tallies: suite.tallies(),
        has_printed: tester.has_printed,
        timeout,
        finding,
    })
}
