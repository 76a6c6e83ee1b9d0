//! Times the libraries and the command beside their rivals, checks that the answers agree, and
//! prints the tables of `docs/performance.md` and the README.

mod calls;
mod command;
mod lookups;
mod process;
mod puzzles;
mod search;
mod timing;

use anyhow::Result;
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Section {
    Lookups,
    Calls,
    Command,
    Search,
    Puzzles,
}

/// Runs some sections, or all if none is named.
pub fn run(sections: &[Section]) -> Result<()> {
    for section in if sections.is_empty() { Section::value_variants() } else { sections } {
        println!("## {section:?}");
        match section {
            Section::Lookups => lookups::run()?,
            Section::Calls => calls::run()?,
            Section::Command => command::run()?,
            Section::Search => search::run()?,
            Section::Puzzles => puzzles::run()?,
        }
        println!();
    }
    Ok(())
}

/// Starts a Markdown table.
fn print_heading(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), " --- |".repeat(columns.len()));
}
