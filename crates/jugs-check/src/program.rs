//! All that the checker knows of the world.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The program under test, and the clock that it runs by.
pub trait Program {
    /// Runs it once, and stops it at a limit. `meanwhile` is work that may be done while it runs.
    fn run(&mut self, input: &[u8], limits: Limits, meanwhile: &mut dyn FnMut())
    -> io::Result<Run>;

    /// The time since some fixed moment.
    fn clock(&self) -> Duration;
}

/// When a run is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// After this long.
    pub time: Duration,
    /// After more bytes of standard output than this.
    pub output: usize,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with status 0.
    Finished,
    /// By itself, with the status or signal that this describes.
    Crashed(String),
    /// At the limit of time.
    TimedOut,
    /// At the limit of output.
    Flooded,
}

/// One run of a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// How long it took.
    pub elapsed: Duration,
    /// Its peak memory in bytes, if that is known.
    pub memory: Option<u64>,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, of which the middle may be left out.
    pub stderr: Vec<u8>,
}

impl Run {
    /// A run that printed nothing.
    pub fn new(ending: Ending, elapsed: Duration) -> Self {
        Self { ending, elapsed, memory: None, stdout: Vec::new(), stderr: Vec::new() }
    }
}
