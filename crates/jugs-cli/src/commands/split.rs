use anyhow::{Context, Result};
use jugs_core::Puzzle;

use super::search::Search;
use super::show::Show;
use crate::input::{self, Format, Row, whole_number};
use crate::judge::write_split;
use crate::output::{Output, Text};
use crate::plan::Plan;
use crate::words::count;

#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The full bottle and two empty cups, each up to 10^18. Without them, cases are read in the
    /// judge's format: `S N M` for each, then `0 0 0`
    #[arg(num_args = 3, value_names = ["S", "N", "M"], value_parser = whole_number, action = clap::ArgAction::Set)]
    numbers: Option<Vec<u64>>,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    search: Search,
}

const EXAMPLES: &str = "\
Plans take a search, and so does a bottle above 100 unless S = N + M.

Examples:
  jugs split 8 5 3
  jugs split 8 5 3 --plan --svg plan.svg
  jugs split < cases.txt";

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        if let Some(&[s, n, m]) = self.numbers.as_deref() {
            return self.answer([s, n, m], out);
        }
        input::read_from(self.show.input.as_deref(), Format::Split, |block| {
            for Row { jugs, line, .. } in block.rows() {
                self.answer_row(jugs, out).with_context(|| format!("line {line}"))?;
            }
            out.flush()
        })
    }

    #[inline(always)]
    fn answer_row(&self, vessels: [u64; 3], out: &mut Output) -> Result<()> {
        if self.show.plan {
            self.show.in_stream("Split", &vessels, |out| self.answer(vessels, out), out)?;
        } else if self.show.json {
            open_object(vessels, self.pours(vessels)?, &mut out.text).put("}\n");
        } else {
            write_split(self.pours(vessels)?, &mut out.text);
        }
        Ok(())
    }

    fn answer(&self, vessels: [u64; 3], out: &mut Output) -> Result<()> {
        let plan = self.show.needs_plan().then(|| self.plan(vessels)).transpose()?;
        let pours = match &plan {
            Some(plan) => plan.exists().then(|| plan.pours()),
            None => self.pours(vessels)?,
        };
        self.show.present(
            plan.as_ref(),
            || sentence(vessels, pours),
            |text| open_object(vessels, pours, text),
            out,
        )
    }

    #[inline(always)]
    fn pours(&self, vessels: [u64; 3]) -> Result<Option<u64>> {
        Ok(jugs::split(vessels)?)
    }

    fn plan(&self, vessels: [u64; 3]) -> Result<Plan> {
        let puzzle = Puzzle::split(vessels)?;
        // A known answer spares a search that would find nothing, or would be refused in the end.
        let known = jugs::split(vessels).ok();
        if let Some(Some(pours)) = known {
            self.show.check_length(pours)?;
            // The search follows both loops at once.
            self.search.check_fits(2 * pours.saturating_sub(2))?;
        }
        let plan = if known == Some(None) { None } else { self.search.solve(&puzzle)? };
        let plan = Plan::of_split(&puzzle, plan);
        self.show.check_length(plan.pours())?;
        Ok(plan)
    }
}

fn sentence([s, n, m]: [u64; 3], pours: Option<u64>) -> String {
    match pours {
        Some(pours) => {
            format!("Splitting {s} into {0} and {0} takes {1}.", s / 2, count(pours, "pour"))
        }
        None => format!("NO: cups of {n} and {m} cannot split a bottle of {s} in half."),
    }
}

/// All of a JSON object but its plan and its closing brace.
#[inline(always)]
fn open_object(vessels: [u64; 3], pours: Option<u64>, text: &mut Text) -> &mut Text {
    text.put(r#"{"jugs":["#).numbers(&vessels, ",").put(r#"],"pours":"#).number_or_null(pours)
}
