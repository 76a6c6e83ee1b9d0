//! How an answer is shown, and the options for that which `fill` and `split` share.

use std::path::PathBuf;

use anyhow::Result;

use crate::output::{Output, Text};
use crate::plan::text::Length;
use crate::plan::{Plan, json, svg, text};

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
    pub fn needs_plan(&self) -> bool {
        self.plan || self.svg.is_some()
    }

    /// Draws and prints one answer. `open_object` writes all of its JSON but the plan and the
    /// closing brace.
    pub fn present(
        &self,
        plan: Option<&Plan>,
        sentence: impl Fn() -> String,
        open_object: impl FnOnce(&mut Text) -> &mut Text,
        out: &mut Output,
    ) -> Result<()> {
        if let (Some(plan), Some(path)) = (plan, &self.svg) {
            svg::save(plan, &sentence(), path)?;
        }
        let listed = plan.filter(|_| self.plan);
        if self.json {
            open_object(&mut out.text);
            listed.map_or(Ok(()), |plan| json::write(plan, out))?;
            out.text.put("}\n");
        } else {
            out.text.put(&sentence()).put("\n");
            let length = if self.all { Length::All } else { Length::Summary };
            listed.map_or(Ok(()), |plan| text::write(plan, length, out))?;
        }
        out.spill()
    }

    /// Answers one case of a stream. In text, a plan is set off and says which case it is for.
    pub fn in_stream(
        &self,
        problem: &str,
        numbers: &[u64],
        answer: impl FnOnce(&mut Output) -> Result<()>,
        out: &mut Output,
    ) -> Result<()> {
        if self.json {
            return answer(out);
        }
        out.text.put(problem).put(" ").numbers(numbers, " ").put(": ");
        answer(out)?;
        out.text.put("\n");
        Ok(())
    }

    /// Refuses a plan that is too long for JSON, before any of its object is written.
    pub fn check_length(&self, pours: u64) -> Result<()> {
        if self.json && self.plan && !self.all { json::check_length(pours) } else { Ok(()) }
    }
}
