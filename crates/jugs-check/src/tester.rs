//! Runs trials, and tells slow from stuck.
//!
//! Every run gets the time of one case, so a batch that finishes holds no slow case. Output may be
//! buffered, so a batch that is stopped says nothing about where; it has to be explained.

use std::io;
use std::time::Duration;

use jugs_judge::{Case, Judge};

use crate::pace::Pace;
use crate::trial::{Failure, Trial};
use crate::{Limits, Program};

/// How long a program may take to start.
const START_UP: Duration = Duration::from_secs(10);

/// What ends a check early.
pub enum Stop {
    Failed(Box<Failure>),
    /// A stopped run of so many cases could not be explained in time.
    Unexplained(usize),
    Io(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// How long a run took, if it passed.
pub type Attempt = Result<Duration, Box<Failure>>;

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
    pub elapsed: Duration,
    pub cases: usize,
}

pub struct Tester<'a> {
    program: &'a mut dyn Program,
    start: Duration,
    pub pace: Pace,
    pub record: Record,
    /// When to give up on explaining a stopped run.
    pub give_up: Duration,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a mut dyn Program, timeout: Duration) -> Self {
        let (start, pace) = (program.clock(), Pace::new(timeout));
        Self { program, start, pace, record: Record::default(), give_up: Duration::MAX }
    }

    /// The time since the check began.
    pub fn now(&self) -> Duration {
        self.program.clock().saturating_sub(self.start)
    }

    /// Times the start-up on the smallest case. If that is slow, what a second copy of the case
    /// adds shows how much of it was the case's own.
    pub fn time_start_up(&mut self, judge: &'static Judge, smallest: Case) -> Result<(), Stop> {
        let copies = |count| Trial::new(judge, vec![smallest; count], 0);
        let first = self.attempt(&copies(1), START_UP + self.pace.timeout)?;
        let one = first.as_ref().map_or_else(|failure| failure.run.elapsed, |&elapsed| elapsed);
        if first.as_ref().err().is_none_or(|failure| !failure.is_hang()) {
            self.pace.start_up = one;
        }
        first.map_err(Stop::Failed)?;
        if one > self.pace.timeout / 10 && judge.domain.most_cases > 1 {
            let mut added = || -> Result<_, Stop> {
                let two = self.attempt(&copies(2), self.pace.limit_after(one))?;
                Ok(two.map_err(Stop::Failed)?.saturating_sub(one))
            };
            // A busy moment must not pass for a slow case, so much is measured twice.
            let case = added()?;
            let case = if case > one / 4 { case.min(added()?) } else { case };
            self.pace.start_up = self.pace.start_up.min(one.saturating_sub(case));
        }
        Ok(())
    }

    /// The time that the cases take, if they pass.
    pub fn test(&mut self, trial: &Trial, meanwhile: &mut dyn FnMut()) -> Result<Duration, Stop> {
        match self.run(trial, self.pace.limit(), meanwhile)? {
            Ok(elapsed) => Ok(self.pace.work(elapsed)),
            Err(stopped) if stopped.is_hang() && trial.len() > 1 => self.explain(stopped),
            Err(failure) => Err(Stop::Failed(failure)),
        }
    }

    /// A stopped batch was only slow if its halves pass, and then the whole, given their time,
    /// finishes and is slow again.
    fn explain(&mut self, stopped: Box<Failure>) -> Result<Duration, Stop> {
        let (trial, mut work) = (&stopped.trial, Duration::ZERO);
        self.seek_stuck_case(trial)?;
        for half in trial.halves() {
            if self.now() > self.give_up {
                return Err(Stop::Unexplained(trial.len()));
            }
            work += self.test(&half, &mut || {})?;
        }
        let elapsed = self.attempt(trial, self.pace.limit_after(work))?.map_err(Stop::Failed)?;
        match self.pace.work(elapsed) {
            work if work >= self.pace.timeout * 2 / 3 => Ok(work),
            _ => Err(Stop::Failed(Box::new(Failure { is_erratic: true, ..*stopped }))),
        }
    }

    /// A short cut to the usual cause: follows whichever half looks stuck, down to one case.
    fn seek_stuck_case(&mut self, trial: &Trial) -> Result<(), Stop> {
        if trial.len() == 1 {
            return self.test(trial, &mut || {}).map(drop);
        }
        for half in trial.halves() {
            // Where the pace itself is slow, this would be no quicker than the long way.
            let patience = self.pace.patience(half.len());
            if patience >= self.pace.limit() {
                break;
            }
            match self.attempt(&half, patience)? {
                Ok(_) => {}
                Err(failure) if failure.is_hang() => return self.seek_stuck_case(&half),
                Err(failure) => return Err(Stop::Failed(failure)),
            }
        }
        Ok(())
    }

    /// Runs the program once.
    pub fn attempt(&mut self, trial: &Trial, time: Duration) -> io::Result<Attempt> {
        self.run(trial, time, &mut || {})
    }

    fn run(
        &mut self,
        trial: &Trial,
        time: Duration,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Attempt> {
        let limits = Limits { time, output: trial.most_output() };
        let run = self.program.run(trial.input.as_bytes(), limits, meanwhile)?;
        self.record.has_printed |= !run.stdout.is_empty();
        Ok(trial.review(run).map(|run| {
            let (record, elapsed, cases) = (&mut self.record, run.elapsed, trial.len());
            self.pace.learn(cases, elapsed);
            record.has_passed = true;
            record.slowest = record.slowest.max(Slowest { elapsed, cases });
            record.memory = record.memory.max(run.memory);
            record.has_trailing_spaces = record.has_trailing_spaces
                || run.stdout != trial.expected.as_bytes() && has_trailing_spaces(&run.stdout);
            elapsed
        }))
    }
}

fn has_trailing_spaces(output: &[u8]) -> bool {
    let mut lines = output.split(|&byte| byte == b'\n' || byte == b'\r');
    lines.any(|line| matches!(line.last(), Some(b' ' | b'\t')))
}
