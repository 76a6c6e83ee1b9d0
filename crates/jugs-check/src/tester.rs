//! Runs trials, and tells slow from stuck.
//!
//! Every run gets the time of one case, so a batch that finishes holds no slow case. Output may be
//! buffered, so a batch that is stopped says nothing about where; it has to be explained.

use std::io;
use std::time::Duration;

use crate::pace::Pace;
use crate::timer::{Allowance, Moment, Timer};
use crate::trial::{Failure, Trial};
use crate::{Ending, Program, RunLimits};

/// What ends a check early.
pub enum Halt {
    Failed(Box<Failure>),
    /// A stopped run of so many cases could not be explained in time.
    Unexplained(usize),
    Io(io::Error),
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The time that a run is charged, if it passed.
pub type RunResult = Result<Duration, Box<Failure>>;

/// What the runs have shown besides their answers.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub has_passed: bool,
    pub has_printed: bool,
    pub has_trailing_spaces: bool,
    pub slowest: Slowest,
    pub memory: Option<u64>,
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
    charged: Duration,
    pub pace: Pace,
    pub record: Record,
    /// When to give up on explaining a stopped run.
    pub give_up: Timer,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a mut dyn Program, timeout: Duration) -> Self {
        Self {
            start: program.clock(),
            program,
            charged: Duration::ZERO,
            pace: Pace::new(timeout),
            record: Record::default(),
            give_up: Timer { start: Moment::default(), allowance: Allowance::Unlimited },
        }
    }

    pub fn now(&self) -> Moment {
        Moment { wall: self.program.clock().saturating_sub(self.start), cpu: self.charged }
    }

    /// A timer that starts now.
    pub fn timer(&self, allowance: Allowance) -> Timer {
        Timer { start: self.now(), allowance }
    }

    /// The time that the cases take, if they pass.
    pub fn test(&mut self, trial: &Trial) -> Result<Duration, Halt> {
        match self.attempt(trial, self.pace.timeout)? {
            Err(stopped) if stopped.is_hang() && trial.len() > 1 => self.explain(*stopped),
            attempt => attempt.map_err(Halt::Failed),
        }
    }

    /// A stopped batch was only slow if its halves pass, and then the whole, given their time,
    /// finishes and is slow again.
    fn explain(&mut self, stopped: Failure) -> Result<Duration, Halt> {
        let (trial, mut halves) = (&stopped.trial, Duration::ZERO);
        self.seek_stuck_case(trial)?;
        for half in trial.halves() {
            if !self.give_up.has_time(self.now()) {
                return Err(Halt::Unexplained(trial.len()));
            }
            halves += self.test(&half)?;
        }
        let whole = self.attempt(trial, self.pace.limit_after(halves))?.map_err(Halt::Failed)?;
        if whole < self.pace.timeout * 2 / 3 {
            return Err(Halt::Failed(Box::new(Failure { is_erratic: true, ..stopped })));
        }
        Ok(whole)
    }

    /// A short cut to the usual cause: follows whichever half looks stuck, down to one case.
    fn seek_stuck_case(&mut self, trial: &Trial) -> Result<(), Halt> {
        if trial.len() == 1 {
            return self.test(trial).map(drop);
        }
        for half in trial.halves() {
            // Where the pace itself is slow, this would be no quicker than the long way.
            let limit = self.pace.short_limit(half.len());
            if limit >= self.pace.timeout {
                break;
            }
            match self.attempt(&half, limit)? {
                Ok(_) => {}
                Err(failure) if failure.is_hang() => return self.seek_stuck_case(&half),
                Err(failure) => return Err(Halt::Failed(failure)),
            }
        }
        Ok(())
    }

    /// Runs the program once.
    pub fn attempt(&mut self, trial: &Trial, cpu_time: Duration) -> io::Result<RunResult> {
        let limits = RunLimits { cpu_time, output: trial.most_output() };
        let mut run = self.program.run(trial.input.as_bytes(), limits)?;
        // The time of a program's own processes may be known only once they have ended.
        if run.time() > cpu_time && run.ending != Ending::Flooded {
            run.ending = Ending::TimedOut;
        }
        self.charged += run.time();
        self.record.has_printed |= !run.stdout.is_empty();
        Ok(trial.review(run).map(|run| {
            let (record, cases) = (&mut self.record, trial.len());
            self.pace.learn(cases, run.time());
            record.has_passed = true;
            record.slowest = record.slowest.max(Slowest { cpu_time: run.cpu_time, cases });
            record.memory = record.memory.max(run.memory);
            record.has_trailing_spaces = record.has_trailing_spaces
                || run.stdout != trial.expected.as_bytes() && has_trailing_spaces(&run.stdout);
            run.time()
        }))
    }
}

fn has_trailing_spaces(output: &[u8]) -> bool {
    let mut lines = output.split(|&byte| byte == b'\n' || byte == b'\r');
    lines.any(|line| matches!(line.last(), Some(b' ' | b'\t')))
}
