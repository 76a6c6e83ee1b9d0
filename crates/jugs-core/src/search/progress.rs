use std::ops::ControlFlow;

use crate::{Error, Result};

/// Hears how many states a search has reached, and may stop it.
pub type Watcher<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// The watcher that lets any search run to its end.
pub fn unwatched<T>(_progress: T) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Holds a search to its limit, and keeps its watcher informed.
pub(crate) struct Progress<'a> {
    pub limit: u64,
    watch: Watcher<'a>,
    states: u64,
    /// Since the last report.
    work: usize,
}

impl<'a> Progress<'a> {
    pub fn new(limit: u64, watch: Watcher<'a>) -> Self {
        Self { limit, watch, states: 0, work: 0 }
    }

    /// Notes that at least so many states have been reached.
    pub fn reach(&mut self, states: u64) -> Result {
        if states > self.limit {
            return Err(Error::TooManyStates { limit: self.limit });
        }
        self.states = self.states.max(states);
        Ok(())
    }

    /// Notes work that took about as long as trying so many moves.
    pub fn work(&mut self, moves: usize) -> Result {
        const REPORT_EVERY: usize = 1 << 17;
        self.work += moves;
        if self.work >= REPORT_EVERY {
            self.work = 0;
            if (self.watch)(self.states).is_break() {
                return Err(Error::Stopped);
            }
        }
        Ok(())
    }
}
