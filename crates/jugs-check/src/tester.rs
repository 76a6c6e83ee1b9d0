//! Runs trials, and tells slow from stuck.
//!
//! A batch first gets the time of one case, so if it finishes it holds no slow case. Output may be
//! buffered, so a batch that is stopped says nothing about where; it has to be explained.

use std::io;
use std::time::Duration;

use crate::pace::Pace;
use crate::timer::{TimeLimit, Timer};
use crate::trial::{Failure, Trial};
use crate::{CheckOptions, Ending, Program, Run, RunLimits};

/// For how many timeouts runs may go on once the user's time is up. A stuck case needs a little over
/// two to be found: one in its batch, and one alone.
const OVERTIME: u32 = 3;

/// How many timeouts it may take to explain a stopped run of two cases: one for that run, one for each
/// case alone, and two for both again.
const EXPLANATION: u32 = 5;

/// What ends a check early.
pub enum EarlyEnd {
    Failed(Box<Failure>),
    /// A stopped run of so many cases could not be explained in time.
    Unexplained {
        cases: usize,
    },
    Io(io::Error),
}

impl From<io::Error> for EarlyEnd {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The time that a run is charged, if it passed.
pub type RunResult = Result<Duration, Box<Failure>>;

/// What the runs have shown besides their answers.
#[derive(Clone, Copy, Default)]
pub struct RunStats {
    pub has_passed: bool,
    pub has_printed: bool,
    pub has_trailing_spaces: bool,
    pub slowest: Slowest,
    pub memory: Option<u64>,
}

impl RunStats {
    fn add_pass(&mut self, trial: &Trial, run: &Run) {
        self.has_passed = true;
        self.slowest = self.slowest.max(Slowest { cpu_time: run.cpu_time, cases: trial.len() });
        self.memory = self.memory.max(run.memory);
        if run.stdout != trial.expected.as_bytes() {
            self.has_trailing_spaces |= has_trailing_spaces(&run.stdout);
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slowest {
    pub cpu_time: Duration,
    pub cases: usize,
}

pub struct Tester<'a> {
    program: &'a mut dyn Program,
    /// The program's clock when the check began.
    start: Duration,
    /// The time of all the runs so far.
    pub cpu_time: Duration,
    pub pace: Pace,
    pub stats: RunStats,
    /// When to give up on explaining a stopped run, or on the present way of shrinking.
    pub give_up: Timer,
    /// How long the check may take on the clock, apart from shrinking.
    deadline: Option<Duration>,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a mut dyn Program, options: &CheckOptions) -> Self {
        let overtime = options.timeout.saturating_mul(OVERTIME);
        Self {
            start: program.clock(),
            program,
            cpu_time: Duration::ZERO,
            pace: Pace::new(options.timeout),
            stats: RunStats::default(),
            give_up: Timer { start: Duration::ZERO, limit: TimeLimit::NONE },
            deadline: options.time.map(|time| time.saturating_add(overtime)),
        }
    }

    /// How long the check has taken.
    pub fn wall_time(&self) -> Duration {
        self.program.clock().saturating_sub(self.start)
    }

    fn now(&self, limit: TimeLimit) -> Duration {
        match limit {
            TimeLimit::Wall(_) => self.wall_time(),
            TimeLimit::Cpu(_) => self.cpu_time,
        }
    }

    /// A timer that starts now.
    pub fn timer(&self, limit: TimeLimit) -> Timer {
        Timer { start: self.now(limit), limit }
    }

    /// How much of a timer's limit is gone. All of it is 1.
    pub fn used(&self, Timer { start, limit }: Timer) -> f64 {
        (self.now(limit) - start).div_duration_f64(limit.length())
    }

    pub fn has_time(&self, timer: Timer) -> bool {
        self.used(timer) < 1.0
    }

    /// Whether a short batch that is stopped now could still be explained before the deadline.
    pub fn has_time_to_explain(&self) -> bool {
        self.time_left().is_none_or(|left| left > self.pace.timeout.saturating_mul(EXPLANATION))
    }

    fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_sub(self.wall_time()))
    }

    /// The time that the cases take, if they pass.
    pub fn test(&mut self, trial: &Trial) -> Result<Duration, EarlyEnd> {
        match self.run_in_time(trial, self.pace.timeout)? {
            Err(stopped) if stopped.is_hang() && trial.len() > 1 => self.explain(*stopped),
            result => result.map_err(EarlyEnd::Failed),
        }
    }

    /// A stopped batch was only slow if its halves pass, and then the whole, given their time,
    /// finishes and is slow again.
    fn explain(&mut self, stopped: Failure) -> Result<Duration, EarlyEnd> {
        let trial = &stopped.trial;
        let mut halves = Duration::ZERO;
        self.seek_stuck_case(trial)?;
        for half in trial.halves() {
            if !self.has_time(self.give_up) {
                return Err(EarlyEnd::Unexplained { cases: trial.len() });
            }
            halves += self.test(&half)?;
        }
        let limit = self.pace.limit_after(halves);
        let whole = self.run_in_time(trial, limit)?.map_err(EarlyEnd::Failed)?;
        if whole < self.pace.timeout * 2 / 3 {
            return Err(EarlyEnd::Failed(Box::new(Failure { is_erratic: true, ..stopped })));
        }
        Ok(whole)
    }

    /// A short cut to the usual cause: follows whichever half looks stuck, down to one case. It
    /// saves three quarters of the time of a check that meets one endless loop among 4,950 cases.
    fn seek_stuck_case(&mut self, trial: &Trial) -> Result<(), EarlyEnd> {
        if trial.len() == 1 {
            return self.test(trial).map(drop);
        }
        for half in trial.halves() {
            // Where the pace itself is slow, this would be no quicker than the long way.
            let limit = self.pace.short_limit(half.len());
            if limit >= self.pace.timeout {
                break;
            }
            match self.run_in_time(&half, limit)? {
                Ok(_) => {}
                Err(failure) if failure.is_hang() => return self.seek_stuck_case(&half),
                Err(failure) => return Err(EarlyEnd::Failed(failure)),
            }
        }
        Ok(())
    }

    /// Runs the program once, up to the deadline. A run that is stopped there is no hang.
    pub fn run_in_time(&mut self, trial: &Trial, limit: Duration) -> Result<RunResult, EarlyEnd> {
        let result = self.run(trial, trial.limits(limit, self.time_left()))?;
        let is_late = self.time_left() == Some(Duration::ZERO);
        match result {
            Err(failure) if is_late && failure.is_hang() => {
                Err(EarlyEnd::Unexplained { cases: trial.len() })
            }
            result => Ok(result),
        }
    }

    /// How one run fails, whatever the deadline.
    pub fn failure(&mut self, trial: &Trial, limit: Duration) -> io::Result<Option<Failure>> {
        Ok(self.run(trial, trial.limits(limit, None))?.err().map(|failure| *failure))
    }

    fn run(&mut self, trial: &Trial, limits: RunLimits) -> io::Result<RunResult> {
        let mut run = self.program.run(trial.input.as_bytes(), limits)?;
        // The time of a program's own processes may be known only once they have ended.
        if run.time() > limits.cpu_time && run.ending != Ending::TooMuchOutput {
            run.ending = Ending::TimedOut;
        }
        self.cpu_time += run.time();
        self.stats.has_printed |= !run.stdout.is_empty();
        Ok(trial.review(run).map(|run| {
            self.pace.learn(trial.len(), run.time());
            self.stats.add_pass(trial, &run);
            run.time()
        }))
    }
}

fn has_trailing_spaces(output: &[u8]) -> bool {
    let mut lines = output.split(|&byte| byte == b'\n' || byte == b'\r');
    lines.any(|line| matches!(line.last(), Some(b' ' | b'\t')))
}
