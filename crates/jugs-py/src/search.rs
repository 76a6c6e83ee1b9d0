//! Long work, which lets go of the GIL and stops on Ctrl-C.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use jugs_kit::Puzzle;
use pyo3::prelude::*;

use crate::json::Whole;

/// Python is asked no more often than this, since each time waits for the GIL.
const INTERVAL: Duration = Duration::from_millis(50);

/// Runs Python's signal handlers for a search.
pub struct Signals {
    checked: Instant,
    raised: Option<PyErr>,
}

impl Signals {
    /// Breaks if a handler has raised an exception.
    pub fn check(&mut self) -> ControlFlow<()> {
        if self.checked.elapsed() >= INTERVAL {
            self.raised = Python::try_attach(|py| py.check_signals()).and_then(Result::err);
            self.checked = Instant::now();
        }
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Does work while other threads run. It fails with the exception that stopped it, if one did.
pub fn watched<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut Signals) -> T + Send,
) -> PyResult<T> {
    let mut signals = Signals { checked: Instant::now(), raised: None };
    let done = py.detach(|| work(&mut signals));
    signals.raised.map_or(Ok(done), Err)
}

/// A puzzle with the limit on its states.
pub fn limited(puzzle: &Puzzle, max_states: Option<Whole>) -> Puzzle {
    max_states.into_iter().fold(puzzle.clone(), |puzzle, limit| puzzle.max_states(limit.0))
}
