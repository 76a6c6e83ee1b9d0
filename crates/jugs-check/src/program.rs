//! All that the checker knows of the world.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How many times its CPU time a run may take on the clock, as when the machine is busy.
const WALL_PER_CPU: u32 = 10;

/// The program under test, and the clock that it runs by.
pub trait Program {
    /// Runs it once, and stops it at a limit. A run that ends by itself, but late, fails too.
    fn run(&mut self, input: &[u8], limits: RunLimits) -> io::Result<Run>;

    /// The time since some fixed moment.
    fn clock(&self) -> Duration;
}

/// When a run is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunLimits {
    /// After this much CPU time.
    pub cpu_time: Duration,
    /// After more bytes of standard output than this.
    pub output: usize,
    /// After this long on the clock at the latest, if the user has limited the check's time.
    pub time_left: Option<Duration>,
}

impl RunLimits {
    /// After this long on the clock, for a program that sleeps or waits.
    pub fn wall_time(self) -> Duration {
        self.cpu_time.saturating_mul(WALL_PER_CPU).min(self.time_left.unwrap_or(Duration::MAX))
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// By itself, with status 0.
    #[default]
    Finished,
    /// By itself, with the status or signal that this describes.
    Crashed(String),
    /// At a limit of time.
    TimedOut,
    /// At the limit of output.
    TooMuchOutput,
}

/// One run of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// The CPU time of the program and of the processes that it started.
    pub cpu_time: Duration,
    /// How long it took on the clock.
    pub wall_time: Duration,
    /// Its peak memory in bytes, if that is known.
    pub memory: Option<u64>,
    /// Its standard output.
    pub stdout: Vec<u8>,
    /// Its standard error, of which the middle may be left out.
    pub stderr: Vec<u8>,
}

impl Run {
    /// The time that the run is charged: the least limit of CPU time that would have allowed it.
    pub(crate) fn time(&self) -> Duration {
        self.cpu_time.max(self.wall_time / WALL_PER_CPU)
    }

    /// Whether it is charged for its time on the clock.
    pub(crate) fn is_idle(&self) -> bool {
        self.time() > self.cpu_time
    }
}
