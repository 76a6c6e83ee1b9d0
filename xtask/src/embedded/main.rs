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
    Search(bench::Search),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Verify => verify::run(),
        Task::Bench(args) => args.run(),
        Task::Search(search) => search.run(),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
