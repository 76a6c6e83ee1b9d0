//! All that may take long, and so runs in a worker. Jobs and replies travel as JSON.

mod judge;
mod lists;
mod play;
mod solve;
mod worksheet;

use std::ops::ControlFlow;

pub use judge::{JudgeJob, MOST_BYTES, too_long};
use jugs_kit::{Error, Puzzle};
pub use lists::{AmountsJob, PlansJob};
pub use play::{PlayJob, PlayReply};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use solve::{Row, SolveJob, SolveReply};
pub use worksheet::{Question, WorksheetJob};

/// Hears how many states a search has reached.
type OnProgress<'a> = &'a mut dyn FnMut(u64);

pub trait Job: Serialize + DeserializeOwned + PartialEq + 'static {
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned + PartialEq;

    /// The reply, or a sentence that says why there is none.
    fn run(self, on_progress: OnProgress<'_>) -> Result<Self::Reply, String>;
}

pub fn run(name: &str, json: &str, on_progress: OnProgress<'_>) -> String {
    fn reply<J: Job>(json: &str, on_progress: OnProgress<'_>) -> String {
        let job: J = serde_json::from_str(json).expect("the page wrote the job");
        serde_json::to_string(&job.run(on_progress)).expect("a reply has its JSON")
    }
    match name {
        AmountsJob::NAME => reply::<AmountsJob>(json, on_progress),
        JudgeJob::NAME => reply::<JudgeJob>(json, on_progress),
        PlansJob::NAME => reply::<PlansJob>(json, on_progress),
        PlayJob::NAME => reply::<PlayJob>(json, on_progress),
        SolveJob::NAME => reply::<SolveJob>(json, on_progress),
        WorksheetJob::NAME => reply::<WorksheetJob>(json, on_progress),
        _ => unreachable!("the page names its jobs"),
    }
}

/// The puzzle, with a limit that suits a worker's memory. `.cargo/config.toml` caps that.
fn limited(puzzle: Puzzle) -> Puzzle {
    const MOST_STATES: u64 = 8_000_000;
    puzzle.max_states(MOST_STATES)
}

/// A search is stopped by ending its worker, so its watcher only reports.
fn watcher(on_progress: OnProgress<'_>) -> impl FnMut(u64) -> ControlFlow<()> {
    |states| {
        on_progress(states);
        ControlFlow::Continue(())
    }
}

fn refusal(error: Error) -> String {
    match error {
        Error::TooManyStates { .. } | Error::OutOfMemory => {
            "This puzzle is too large for the page to search. The jugs command goes further.".into()
        }
        error => format!("No answer: {error}."),
    }
}
