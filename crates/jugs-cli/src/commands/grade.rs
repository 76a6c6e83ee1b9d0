use std::path::Path;

use anyhow::{Context, Result};
use jugs_kit::words::tamed;
use jugs_kit::{Attempt, Printer, Tally};

use super::puzzle::PuzzleArgs;
use crate::Status;
use crate::input::{Source, answer_requests};
use crate::tell;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const EXAMPLES: &str = "\
The plan comes on standard input, or with --input as each puzzle's \"plan\". The jugs are A, B and so on.
The verdict is optimal, solved, unsolved, illegal or unreadable.

Exit status: 0 if the plan solves the puzzle, and 1 if not. With --input, 0 once every line is graded.

Examples:
  echo 'fill B, pour B into A' | jugs grade --jugs 3,5 --tap --target 2
  jugs grade --input answers.jsonl --json";

impl Args {
    pub fn run(self, out: &mut Printer<'_>) -> Result<Status> {
        if let Some(path) = &self.puzzle.input {
            return self.batch(path, out).map(|()| Status::Success);
        }
        let puzzle = self.puzzle.puzzle()?;
        let plan = Source::open(None, "moves")?.text()?;
        let grade = Attempt::read(&plan, &puzzle).grade(&self.puzzle.solve(puzzle)?)?;
        // It waits for the last flush, so that a reader that has gone cannot hide the status.
        if self.json {
            writeln!(out, "{}", serde_json::to_string(&grade)?);
        } else {
            writeln!(out, "{grade}");
        }
        Ok(if grade.is_success() { Status::Success } else { Status::Fault })
    }

    fn batch(&self, path: &Path, out: &mut Printer<'_>) -> Result<()> {
        let mut tally = Tally::default();
        answer_requests(path, out, |request, line, out| {
            let attempt = request.attempt().context("the puzzle has no `plan` to grade")?;
            let grade = attempt.grade(&self.puzzle.solve(request.puzzle)?)?;
            tally.add(&grade.verdict);
            match request.id.as_deref() {
                id if self.json => out.json_line(&grade.json(id))?,
                Some(id) => writeln!(out, "{}: {grade}", tamed(id.get(), 200)),
                None => writeln!(out, "line {line}: {grade}"),
            }
            Ok(out.spill()?)
        })?;
        tell(tally);
        Ok(())
    }
}
