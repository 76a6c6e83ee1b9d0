use std::io::{self, Write};

use anyhow::{Result, anyhow};
use jugs_kit::{Answer, Json};

use super::puzzle::PuzzleArgs;
use super::show::Show;
use crate::input::answer_requests;
use crate::output::json_line;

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
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let Some(path) = &self.puzzle.input else {
            let answer = || self.puzzle.solve(&self.puzzle.puzzle()?);
            return self.show.draw_and(answer, out, |answer, out| self.print_one(answer, out));
        };
        answer_requests(path, out, |request, line, out| {
            let answer = self.puzzle.solve(&request.puzzle)?;
            if self.show.json {
                return Ok(json_line(&request.reply(self.json(&answer)?), out)?);
            }
            match request.id() {
                Some(id) => writeln!(out, "Puzzle {id}:"),
                None => writeln!(out, "Line {line}:"),
            }?;
            self.print_text(&answer, out)?;
            Ok(writeln!(out)?)
        })
    }

    fn print_one(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        if self.show.json {
            return Ok(json_line(&self.json(answer)?, out)?);
        }
        self.print_text(answer, out)?;
        if let Some(solution) = answer.with_a_tap() {
            let is_empty = solution.puzzle().levels() != answer.puzzle().levels();
            let start = if is_empty { " and empty jugs" } else { "" };
            let (moves, plural) = (solution.pours(), if solution.pours() == 1 { "" } else { "s" });
            writeln!(out, "With a tap{start} (--tap), it takes {moves} move{plural}.")?;
        }
        Ok(())
    }

    fn json<'a>(&self, answer: &'a Answer) -> Result<Json<'a>> {
        if self.no_plan {
            return Ok(answer.json().without_plan());
        }
        let length = self.show.check_length(answer, LONGEST_JSON_PLAN);
        length.map_err(|error| anyhow!("{error}, or --no-plan for the counts alone"))?;
        Ok(answer.json())
    }

    fn print_text(&self, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
        if self.no_plan {
            write!(out, "{}", answer.text().without_plan())
        } else {
            self.show.print_plan(answer, out)
        }
    }
}
