//! Long work, which lets go of the GIL and stops on Ctrl-C.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use jugs_kit::{Puzzle, Watcher};
use pyo3::prelude::*;

use crate::json::Whole;

/// Python is asked no more often than this, since each time waits for the GIL.
const INTERVAL: Duration = Duration::from_millis(50);

/// Does work while other threads run. Its watcher stops it with any exception that a signal raises.
pub fn watched<T: Send>(py: Python<'_>, work: impl FnOnce(Watcher) -> T + Send) -> PyResult<T> {
    let mut checked = Instant::now();
    let mut raised = None;
    let mut watch = |_| {
        if checked.elapsed() >= INTERVAL {
            raised = Python::try_attach(|py| py.check_signals()).and_then(Result::err);
            checked = Instant::now();
        }
        if raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let done = py.detach(|| work(&mut watch));
    raised.map_or(Ok(done), Err)
}

/// A puzzle with the limit on its states.
pub fn limited(puzzle: &Puzzle, max_states: Option<Whole>) -> Puzzle {
    match max_states {
        Some(Whole(limit)) => puzzle.clone().max_states(limit),
        None => puzzle.clone(),
    }
}
