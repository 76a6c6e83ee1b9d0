//! Time for a part of a check.

use std::time::Duration;

/// A length of time, and the clock that counts it.
#[derive(Clone, Copy)]
pub enum TimeLimit {
    /// For how long the user waits.
    Wall(Duration),
    /// For what decides a judgement, which a busy machine must not change.
    Cpu(Duration),
}

impl TimeLimit {
    pub const NONE: Self = Self::Wall(Duration::MAX);

    pub fn length(self) -> Duration {
        let (Self::Wall(length) | Self::Cpu(length)) = self;
        length
    }
}

/// A limit that began at some time on its clock.
#[derive(Clone, Copy)]
pub struct Timer {
    pub start: Duration,
    pub limit: TimeLimit,
}
