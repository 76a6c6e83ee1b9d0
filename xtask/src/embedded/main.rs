//! The halves of `cargo xtask verify` and `cargo xtask bench` that link the embedded tables.

mod bench;
mod verify;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
enum Task {
    Verify,
    Bench(bench::Args),
    /// One row of the solver's benchmark, in a process whose peak memory is its own
    Search {
        row: usize,
    },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Verify => verify::run(),
        Task::Bench(args) => args.run(),
        Task::Search { row } => bench::search(row),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
