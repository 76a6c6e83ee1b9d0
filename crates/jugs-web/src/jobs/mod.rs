//! All that may take long, and so runs in a worker. Jobs and replies travel as JSON.

mod judge;
mod lists;
mod play;
mod solve;
mod worksheet;

pub use judge::{JudgeJob, MOST_BYTES, too_long};
use jugs_kit::{Error, Puzzle, Watcher};
pub use lists::{AmountsJob, PlansJob};
pub use play::{PlayJob, PlayReply};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
pub use solve::{Row, SolveJob};
pub use worksheet::{Question, WorksheetJob};

use crate::link::json;

pub trait Job: Clone + PartialEq + 'static {
    type Reply: Serialize + DeserializeOwned + PartialEq;

    fn into_any(self) -> AnyJob;

    /// The reply, or a sentence that says why there is none.
    fn run(self, watch: Watcher) -> Result<Self::Reply, String>;
}

/// A job on its way to a worker, which takes every kind.
#[derive(Serialize, Deserialize)]
pub enum AnyJob {
    Amounts(AmountsJob),
    Judge(JudgeJob),
    Plans(PlansJob),
    Play(PlayJob),
    Solve(SolveJob),
    Worksheet(WorksheetJob),
}

/// Takes the JSON of an [`AnyJob`], and returns that of its [`Job::run`].
pub fn run(job: &str, watch: Watcher) -> String {
    match serde_json::from_str(job).expect("the page wrote the job") {
        AnyJob::Amounts(job) => json(&job.run(watch)),
        AnyJob::Judge(job) => json(&job.run(watch)),
        AnyJob::Plans(job) => json(&job.run(watch)),
        AnyJob::Play(job) => json(&job.run(watch)),
        AnyJob::Solve(job) => json(&job.run(watch)),
        AnyJob::Worksheet(job) => json(&job.run(watch)),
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
