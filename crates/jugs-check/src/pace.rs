//! How long runs have taken, and the limits and batches that follow from it.

use std::collections::BTreeMap;
use std::time::Duration;

/// About how long a batch should take.
const BATCH_TIME: Duration = Duration::from_millis(400);

/// How many times larger a batch may be than the last.
const MOST_GROWTH: f64 = 8.0;

pub struct Pace {
    /// How long one case may take.
    pub timeout: Duration,
    /// The least time in which each number of cases has passed.
    times: BTreeMap<usize, Duration>,
}

impl Pace {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, times: BTreeMap::new() }
    }

    pub fn learn(&mut self, cases: usize, time: Duration) {
        self.times.entry(cases).and_modify(|least| *least = time.min(*least)).or_insert(time);
    }

    /// The time of the next larger run that passed, or else of the largest, scaled up.
    pub fn usual(&self, cases: usize) -> Option<Duration> {
        let (&size, time) = self.times.range(cases..).next().or(self.times.last_key_value())?;
        Some(time.mul_f64((cases as f64 / size as f64).max(1.0)))
    }

    /// The limit for cases that took `time` in other runs. Past it, one has been too slow.
    pub fn limit_after(&self, time: Duration) -> Duration {
        self.timeout + time * 3 / 2
    }

    /// The limit that leaves one case the timeout, and the others their usual time.
    pub fn full_limit(&self, cases: usize) -> Duration {
        self.limit_after(self.usual(cases - 1).filter(|_| cases > 1).unwrap_or_default())
    }

    /// The time after which a run looks stuck. It guides a search, and never decides a judgement.
    pub fn short_limit(&self, cases: usize) -> Duration {
        let short = self.usual(cases).map(|usual| Duration::from_millis(100) + 3 * usual);
        short.unwrap_or(Duration::MAX).min(self.full_limit(cases))
    }

    /// How many times larger the next batch should be than one that took `time`.
    pub fn growth(&self, time: Duration) -> f64 {
        let quickest = self.times.values().fold(time, |least, &time| least.min(time));
        // A program that is never quick gets more cases for the wait, but well within the timeout.
        let aim = BATCH_TIME.max(4 * quickest).min((2 * quickest + self.timeout) / 3);
        aim.div_duration_f64(time).min(MOST_GROWTH)
    }
}
