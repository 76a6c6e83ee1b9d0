//! What passing runs have shown of a program's speed, and the times and batches that follow.

use std::time::Duration;

/// About how long the cases of a batch should take.
const BATCH_TIME: Duration = Duration::from_millis(400);

/// How many times larger a batch may be than the last.
const GROWTH: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Pace {
    /// How long one case may take.
    pub timeout: Duration,
    /// The part of any run that is not the cases'.
    pub start_up: Duration,
    /// The seconds for each case of the largest run, and its length.
    per_case: f64,
    largest: usize,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, start_up: Duration::ZERO, per_case: 0.0, largest: 0 }
    }

    pub fn learn(&mut self, cases: usize, elapsed: Duration) {
        self.start_up = self.start_up.min(elapsed);
        if cases >= self.largest {
            (self.per_case, self.largest) =
                (self.work(elapsed).as_secs_f64() / cases as f64, cases);
        }
    }

    /// The cases' part of a run.
    pub fn work(&self, elapsed: Duration) -> Duration {
        elapsed.saturating_sub(self.start_up)
    }

    /// The time of a run in which no case can have been too slow. Start-up varies a little.
    pub fn limit(&self) -> Duration {
        self.start_up * 5 / 4 + self.timeout
    }

    /// The time of a run of cases that took `work` in other runs. Past it, one has been too slow.
    pub fn limit_after(&self, work: Duration) -> Duration {
        self.limit() + work * 3 / 2
    }

    /// The time that a run is owed, if all its cases but one keep to the pace.
    pub fn owed(&self, cases: usize) -> Duration {
        self.limit_after(self.usual_work(cases - 1))
    }

    fn usual_work(&self, cases: usize) -> Duration {
        Duration::from_secs_f64(self.per_case * cases as f64)
    }

    /// The time after which a run looks stuck. It guides a search, and never decides a verdict.
    pub fn patience(&self, cases: usize) -> Duration {
        let patience = Duration::from_millis(100) + 2 * self.start_up + 4 * self.usual_work(cases);
        patience.min(self.owed(cases))
    }

    /// How many cases to send after a batch that took `work`, with so much time left.
    pub fn next_batch(&self, cases: usize, work: Duration, left: Duration) -> usize {
        // Slow starters get more cases for their wait, and slow cases still get company.
        let aim = BATCH_TIME.max(self.start_up).max(4 * work / cases as u32);
        let aim = aim.min(self.timeout / 2).min(left);
        ((cases as f64 * aim.div_duration_f64(work).min(GROWTH)) as usize).max(1)
    }
}
