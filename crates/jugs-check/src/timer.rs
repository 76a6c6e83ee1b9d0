//! Time for a part of a check.

use std::time::Duration;

/// A length of time, and the clock that counts it.
#[derive(Clone, Copy, PartialEq)]
pub enum Allowance {
    /// For how long the user waits.
    Wall(Duration),
    /// For what decides a judgement, which a busy machine must not change.
    Cpu(Duration),
    Unlimited,
}

/// How long a check has taken, and how much time its runs were charged.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub wall: Duration,
    pub cpu: Duration,
}

#[derive(Clone, Copy)]
pub struct Timer {
    pub start: Moment,
    pub allowance: Allowance,
}

impl Timer {
    /// How much of the allowance is gone. All of it is 1.
    pub fn used(self, now: Moment) -> f64 {
        match self.allowance {
            Allowance::Wall(most) => (now.wall - self.start.wall).div_duration_f64(most),
            Allowance::Cpu(most) => (now.cpu - self.start.cpu).div_duration_f64(most),
            Allowance::Unlimited => 0.0,
        }
    }

    pub fn has_time(self, now: Moment) -> bool {
        self.used(now) < 1.0
    }
}
