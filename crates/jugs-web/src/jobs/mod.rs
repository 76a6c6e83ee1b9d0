//! All that may take long, and so runs in a worker. Jobs and replies travel as JSON.

mod judge;
mod look;
mod sheet;
mod solve;

use std::ops::ControlFlow;

pub use judge::{Judge, MOST_BYTES};
use jugs_kit::{Error, Puzzle};
pub use look::{Look, Sight};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use sheet::{Exercise, Sheet};
pub use solve::{Row, Shown, Solve};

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
        Judge::NAME => reply::<Judge>(json, report),
        Look::NAME => reply::<Look>(json, report),
        Sheet::NAME => reply::<Sheet>(json, report),
        Solve::NAME => reply::<Solve>(json, report),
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
    format!("No answer: {error}. The jugs command can search further than this page.")
}
