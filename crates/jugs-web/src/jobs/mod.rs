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
type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

pub trait Job: Serialize + DeserializeOwned + PartialEq + 'static {
    const NAME: &str;
    type Reply: Serialize + DeserializeOwned + PartialEq;

    /// The reply, or a sentence that says why there is none.
    fn run(self, watch: Watcher) -> Result<Self::Reply, String>;
}

pub fn run(name: &str, json: &str, watch: Watcher) -> String {
    fn reply<J: Job>(json: &str, watch: Watcher) -> String {
        let job: J = serde_json::from_str(json).expect("the page wrote the job");
        serde_json::to_string(&job.run(watch)).expect("a reply has its JSON")
    }
    match name {
        AmountsJob::NAME => reply::<AmountsJob>(json, watch),
        JudgeJob::NAME => reply::<JudgeJob>(json, watch),
        PlansJob::NAME => reply::<PlansJob>(json, watch),
        PlayJob::NAME => reply::<PlayJob>(json, watch),
        SolveJob::NAME => reply::<SolveJob>(json, watch),
        WorksheetJob::NAME => reply::<WorksheetJob>(json, watch),
        _ => unreachable!("the page names its jobs"),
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
