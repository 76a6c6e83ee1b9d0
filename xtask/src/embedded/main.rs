//! The halves of `cargo xtask verify` and `cargo xtask bench` that link the embedded tables.

mod bench;
mod rivals;

use clap::Parser;

#[derive(Parser)]
enum Task {
    Verify,
    Bench {
        sections: Vec<bench::Section>,
    },
    /// Act as a program that the benchmark times beside the command
    #[command(subcommand)]
    Rival(rivals::Program),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Verify => xtask::verify::run(),
        Task::Bench { sections } => bench::run(&sections),
        Task::Rival(program) => program.run(),
    }
}
