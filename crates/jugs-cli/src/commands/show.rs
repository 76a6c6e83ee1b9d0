//! The options that `fill` and `split` share.

use std::path::PathBuf;

use anyhow::Result;

use crate::plan::json;
use crate::plan::text::Length;

#[derive(clap::Args, Default)]
pub struct Show {
    /// Read the cases from this file, not from standard input
    #[arg(long, short, value_name = "FILE", conflicts_with = "numbers")]
    pub input: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// Show the pours
    #[arg(long)]
    pub plan: bool,
    /// List every pour, however long the plan
    #[arg(long, requires = "plan")]
    pub all: bool,
    /// Draw the plan of the puzzle on the command line
    #[arg(long, value_name = "FILE", requires = "numbers", conflicts_with = "input")]
    pub svg: Option<PathBuf>,
}

impl Show {
    pub fn length(&self) -> Length {
        Length::all_if(self.all)
    }

    /// Refuses a plan that is too long for JSON, before any of its object is written.
    pub fn check_length(&self, pours: u64) -> Result<()> {
        if self.json && self.plan && !self.all { json::check_length(pours) } else { Ok(()) }
    }
}
