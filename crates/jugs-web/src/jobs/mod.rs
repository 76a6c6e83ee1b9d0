//! All that may take long, and so runs in a worker. Jobs and replies travel as JSON.

mod homework;
mod judge;
mod play;
mod solve;
mod worksheet;

use std::ops::ControlFlow;

pub use homework::{AmountsJob, PlansJob};
pub use judge::{JudgeJob, MOST_BYTES, too_long};
use jugs_kit::{Error, Puzzle};
pub use play::{PlayJob, Standing};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use solve::{Row, SolveJob, SolveReply};
pub use worksheet::{Question, WorksheetJob};

/// Hears how many states a search has reached.
type Report<'a> = &'a mut dyn FnMut(u64);

pub trait Job: Serialize + DeserializeOwned + PartialEq + 'static {
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned + PartialEq;

    /// The reply, or a sentence that says why there is none.
    fn run(self, report: Report<'_>) -> Result<Self::Reply, String>;
}

pub fn run(name: &str, json: &str, report: Report<'_>) -> String {
    fn reply<J: Job>(json: &str, report: Report<'_>) -> String {
        let job: J = serde_json::from_str(json).expect("the page wrote the job");
        serde_json::to_string(&job.run(report)).expect("a reply has its JSON")
    }
    match name {
        AmountsJob::NAME => reply::<AmountsJob>(json, report),
        JudgeJob::NAME => reply::<JudgeJob>(json, report),
        PlansJob::NAME => reply::<PlansJob>(json, report),
        PlayJob::NAME => reply::<PlayJob>(json, report),
        SolveJob::NAME => reply::<SolveJob>(json, report),
        WorksheetJob::NAME => reply::<WorksheetJob>(json, report),
        _ => unreachable!("the page names its jobs"),
    }
}

/// The puzzle, with a limit that suits a worker's memory. `.cargo/config.toml` caps that.
fn limited(puzzle: Puzzle) -> Puzzle {
    const MOST_STATES: u64 = 8_000_000;
    puzzle.max_states(MOST_STATES)
}

/// A search is stopped by ending its worker, so its watcher only reports.
fn watcher(report: Report<'_>) -> impl FnMut(u64) -> ControlFlow<()> {
    |states| {
        report(states);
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
