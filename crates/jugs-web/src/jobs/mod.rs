//! All that may take long, and so runs in a worker. Jobs and replies travel as JSON.

mod judge;
mod lists;
mod play;
mod solve;
mod worksheet;

pub use judge::{JudgeReply, MOST_BYTES, too_long};
use jugs_kit::{Error, Move, Puzzle, Watcher};
pub use lists::{AmountsReply, PlansReply};
pub use play::PlayReply;
use serde::{Deserialize, Serialize};
pub use solve::{Row, SolveReply};
pub use worksheet::{Question, WorksheetReply};

use crate::Sheet;
use crate::link::json;

/// Each has a reply of its name: `Judge` gets a `JudgeReply`, and so on.
#[derive(PartialEq, Serialize, Deserialize)]
pub enum Job {
    Amounts(Puzzle),
    Judge { name: String, input: String },
    Plans(Puzzle),
    Play { puzzle: Puzzle, moves: Vec<Move> },
    Solve { puzzle: Puzzle, moves: u64 },
    Worksheet(Sheet),
}

/// Returns a `Result`: the reply, or a sentence that says why there is none.
pub fn run(job: &str, watch: Watcher) -> String {
    match serde_json::from_str(job).expect("the page wrote the job") {
        Job::Amounts(puzzle) => json(&lists::amounts(&limited(puzzle), watch)),
        Job::Judge { name, input } => json(&Ok::<_, String>(judge::run(&name, &input))),
        Job::Plans(puzzle) => json(&lists::plans(&limited(puzzle), watch)),
        Job::Play { puzzle, moves } => json(&play::run(limited(puzzle), moves, watch)),
        Job::Solve { puzzle, moves } => json(&solve::run(&limited(puzzle), moves, watch)),
        Job::Worksheet(sheet) => json(&worksheet::run(sheet, watch)),
    }
}

/// The puzzle, with a limit that suits a worker's memory. `.cargo/config.toml` caps that.
fn limited(puzzle: Puzzle) -> Puzzle {
    const MOST_STATES: u64 = 8_000_000;
    puzzle.max_states(MOST_STATES)
}

fn refusal(error: Error) -> String {
    match error {
        Error::TooManyStates { .. } | Error::OutOfMemory => {
            "This puzzle is too large for the page to search. The jugs command goes further.".into()
        }
        error => format!("No answer: {error}."),
    }
}
