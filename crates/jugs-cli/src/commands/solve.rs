use anyhow::{Result, anyhow};
use jugs_kit::words::{count, tamed};
use jugs_kit::{Answer, Printer, Request};

use super::puzzle::PuzzleArgs;
use super::show::Show;
use crate::input::answer_requests;

const LONGEST_JSON_PLAN: u64 = 10_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give only the counts
    #[arg(long, conflicts_with_all = ["all", "plan"])]
    no_plan: bool,
    /// Accepted as in `fill` and `split`, though the plan is shown anyway
    #[arg(long, hide = true)]
    plan: bool,
    #[command(flatten)]
    show: Show,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const EXAMPLES: &str = "\
Examples:
  jugs solve --jugs 3,5 --tap --target 4    (the Die Hard puzzle)
  jugs solve --jugs 24,13,11,5 --start 24,0,0,0 --goal 8,8,8,0
  jugs solve --jugs 8,5,3 --goal 4,_,_ --minimize litres
  jugs solve --input puzzles.jsonl --json --no-plan";

impl Args {
    pub fn run(self, out: &mut Printer<'_>) -> Result<()> {
        let Some(path) = &self.puzzle.input else {
            let answer = || self.puzzle.solve(self.puzzle.puzzle()?);
            return self.show.draw_and(answer, out, |answer, out| self.print_one(answer, out));
        };
        answer_requests(path, out, |Request { id, puzzle, .. }, line, out| {
            let answer = self.puzzle.solve(puzzle)?;
            if self.show.json {
                return self.print_json(&answer, answer.json().id(id.as_deref()), out);
            }
            match id {
                Some(id) => writeln!(out, "Puzzle {}:", tamed(id.get(), 200)),
                None => writeln!(out, "Line {line}:"),
            }
            self.print_text(&answer, out)?;
            out.put("\n");
            Ok(())
        })
    }

    fn print_one(&self, answer: &Answer, out: &mut Printer<'_>) -> Result<()> {
        if self.show.json {
            return self.print_json(answer, answer.json(), out);
        }
        self.print_text(answer, out)?;
        if let Some(solution) = answer.with_a_tap() {
            let is_empty = solution.puzzle().levels() != answer.puzzle().levels();
            let start = if is_empty { " and empty jugs" } else { "" };
            writeln!(
                out,
                "With a tap{start} (--tap), it takes {}.",
                count(solution.pours(), "move")
            );
        }
        Ok(())
    }

    fn print_json(
        &self,
        answer: &Answer,
        json: jugs_kit::Json<'_>,
        out: &mut Printer<'_>,
    ) -> Result<()> {
        if self.no_plan {
            return Ok(out.json_line(&json.without_plan())?);
        }
        let length = self.show.check_length(answer, LONGEST_JSON_PLAN);
        length.map_err(|error| anyhow!("{error}, or --no-plan for the counts alone"))?;
        Ok(out.json_line(&json)?)
    }

    fn print_text(&self, answer: &Answer, out: &mut Printer<'_>) -> std::io::Result<()> {
        if self.no_plan {
            answer.text().without_plan().print(out)
        } else {
            self.show.print_plan(answer, out)
        }
    }
}
