use std::io::Write;
use std::path::Path;

use anyhow::Result;
use jugs_kit::english::count;
use jugs_kit::read::Entry;
use jugs_kit::{Answer, Attempt, Grade, Puzzle, Request, Verdict, solve_watched};
use serde::Serialize;

use crate::input::{Input, answer_requests};
use crate::options::PuzzleArgs;
use crate::output::json_line;
use crate::{Exit, tell};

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
In a longer reply, the plan is the last <answer> block, or else the last fenced block.
The verdict is optimal (at par), solved, unsolved, illegal or unreadable.

Exit status: 0 if the plan solves the puzzle, and 1 if not. With --input, 0 once every line is graded.

Examples:
  echo 'fill B, pour B into A' | jugs grade --jugs 3,5 --tap --target 2
  jugs grade --input replies.jsonl --json";

/// A puzzle and its answer, or why it has none to grade by.
struct LastPuzzle {
    puzzle: Puzzle,
    answer: Result<Answer, String>,
}

/// What a batch says in place of a grade.
#[derive(Serialize)]
struct Ungraded<'a> {
    verdict: Option<Verdict>,
    error: &'a str,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit> {
        if let Some(path) = &self.puzzle.input {
            return self.batch(path, out);
        }
        let puzzle = self.puzzle.puzzle()?;
        let reply = Input::open(None, "moves")?.text()?;
        let grade = self.puzzle.rules.search(&puzzle, solve_watched)?.grade(&reply);
        // It waits for the last flush, so that a reader that has gone cannot hide the status.
        if self.json { json_line(&grade, out) } else { writeln!(out, "{grade}") }?;
        Ok(if grade.is_success() { Exit::Success } else { Exit::Fault })
    }

    fn batch(&self, path: &Path, out: &mut impl Write) -> Result<Exit> {
        let mut counts = [0_u64; Verdict::ALL.len()];
        let mut ungraded = 0;
        // A puzzle is often answered many times in a row, and is solved once for them all. With
        // eight replies to each, that saves three quarters of the time.
        let mut last: Option<LastPuzzle> = None;
        answer_requests(path, out, attempt, |Entry { line, request }, attempt, out| {
            last.take_if(|last| last.puzzle != request.puzzle);
            let LastPuzzle { answer, .. } = last.get_or_insert_with(|| {
                let answer = self.puzzle.rules.search(&request.puzzle, solve_watched);
                let answer = answer.map_err(|error| error.to_string());
                LastPuzzle { puzzle: request.puzzle.clone(), answer }
            });
            let grade: Result<Grade, _> = answer.as_ref().map(|answer| attempt.grade(answer));
            match &grade {
                Ok(grade) => counts[grade.verdict as usize] += 1,
                Err(_) => ungraded += 1,
            }

            let name = || request.id().map_or_else(|| format!("line {line}"), |id| id.to_string());
            Ok(match grade {
                Ok(grade) if self.json => json_line(&request.reply(grade), out),
                Ok(grade) => writeln!(out, "{}: {grade}", name()),
                Err(error) if self.json => {
                    json_line(&request.reply(Ungraded { verdict: None, error }), out)
                }
                Err(error) => writeln!(out, "{}: not graded: {error}", name()),
            }?)
        })?;

        let plans = counts.iter().sum::<u64>() + ungraded;
        let each = Verdict::ALL.map(|it| format!("{} {}", counts[it as usize], it.name()));
        let rest = if ungraded > 0 { format!(", {ungraded} not graded") } else { String::new() };
        tell(format_args!("{}: {}{rest}", count(plans, "plan"), each.join(", ")));
        Ok(if ungraded == 0 { Exit::Success } else { Exit::Trouble })
    }
}

/// Some programs leave out a key whose value is `null`, so a missing reply counts as an empty one.
fn attempt(request: &Request) -> Attempt {
    request.attempt().unwrap_or_else(|| Attempt::read("", &request.puzzle))
}
