//! The halves of `cargo xtask verify` and `cargo xtask bench` that link the embedded tables.

mod bench;
mod verify;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
enum Task {
    Verify,
    Bench { groups: Vec<bench::Group> },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Verify => verify::run(),
        Task::Bench { groups } => bench::run(&groups),
    };
    if let Err(error) = outcome {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
