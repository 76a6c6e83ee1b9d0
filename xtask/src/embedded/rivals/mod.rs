//! What a user might write in place of `jugs`, for the benchmark to time beside it.

mod fill;
pub mod flat;
pub mod no_table;
mod search;
pub mod split;

use std::io::{self, BufWriter, Write};

use anyhow::Result;

/// The rivals that run as processes of their own.
#[derive(clap::Subcommand)]
pub enum Program {
    /// Answer the Fill judge's input by a search for each case
    Fill,
    /// Answer the Split judge's input by the gcd formula
    Split,
    /// Search breadth first over an array of states
    Search(search::Search),
}

impl Program {
    pub fn run(&self) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self {
            Self::Fill => fill::answer(&io::read_to_string(io::stdin())?, &mut out)?,
            Self::Split => split::answer(&io::read_to_string(io::stdin())?, &mut out)?,
            Self::Search(search) => search.answer(&mut out)?,
        }
        Ok(out.flush()?)
    }
}

/// The numbers of a judge's input, none of which passes 200 but for a count of cases.
fn numbers(input: &str) -> impl Iterator<Item = u32> {
    input.split_ascii_whitespace().map(|word| word.parse().expect("the input is well formed"))
}
