//! One check, from the first run to the report.

use std::io;

use jugs_judge::Judge;

use crate::batches::Batches;
use crate::phase::Phase;
use crate::report::Conclusion;
use crate::suite::{self, MINUTE};
use crate::tester::{EarlyEnd, Tester};
use crate::timer::TimeLimit;
use crate::trial::Trial;
use crate::{CaseChoice, CheckOptions, Error, Program, Report, shrink};

/// A check that is ready to run.
pub struct Check {
    judge: &'static Judge,
    options: CheckOptions,
    phases: Vec<Phase>,
    batches: Batches,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CheckProgress {
    /// How many cases have passed.
    pub passed: u64,
    /// The part of the present phase that is done, from 0 to 1.
    pub done: f64,
    /// Whether a failure has been found, and is being shrunk.
    pub is_shrinking: bool,
}

impl Check {
    /// Chooses the cases.
    pub fn new(judge: &'static Judge, options: CheckOptions) -> Result<Self, Error> {
        let phases = suite::phases(judge, &options)?;
        let total = phases.iter().map(Phase::total).sum();
        let batches = Batches::new(judge, options.cases.unwrap_or(total).min(total));
        Ok(Self { judge, options, phases, batches })
    }

    /// Tries the cases, and shrinks the first failure. An error is one that `program` returned.
    pub fn run(
        mut self,
        program: &mut dyn Program,
        mut progress: impl FnMut(CheckProgress),
    ) -> io::Result<Report> {
        let mut tester = Tester::new(program, &self.options);
        let result = self.run_phases(&mut tester, &mut progress);
        let result = result.and_then(|()| self.run_whole_file(&mut tester));
        let mut cases = self.batches.passed;
        let first = &self.phases[0].sources[0].tried;
        let is_own = matches!(self.options.choice, CaseChoice::Own(_));
        let conclusion = match result {
            Ok(()) if first.sent < first.total && !self.has_budget() => {
                let needs = tester.wall_time().mul_f64(first.total as f64 / first.sent as f64);
                Conclusion::TooSlow { needs }
            }
            Ok(()) => Conclusion::Passed,
            Err(EarlyEnd::Unexplained { cases }) => Conclusion::Unexplained { cases },
            Err(EarlyEnd::Io(error)) => return Err(error),
            Err(EarlyEnd::Failed(failure)) => {
                progress(CheckProgress { passed: cases, done: 1.0, is_shrinking: true });
                let shrunk = shrink::shrink(&mut tester, self.options.wider, &failure)?;
                let prefix = &shrunk.prefix;
                cases = prefix.trial.position + prefix.culprit() as u64 + 1;
                let own = match &self.options.choice {
                    CaseChoice::Own(own) => Some(own[cases as usize - 1]),
                    CaseChoice::Usual | CaseChoice::Exhaustive(_) => None,
                };
                Conclusion::Failed(Box::new(shrunk), own)
            }
        };
        let sources = self.phases.into_iter().flat_map(|phase| phase.sources);
        let tried = sources.map(|source| source.tried).collect();
        let timeout = self.options.timeout;
        Ok(Report { conclusion, cases, is_own, tried, stats: tester.stats, timeout })
    }

    fn has_budget(&self) -> bool {
        self.options.time.is_some() || self.options.cases.is_some()
    }

    /// The user's file may fail only as a whole, unless the first batch held all of it.
    fn run_whole_file(&self, tester: &mut Tester<'_>) -> Result<(), EarlyEnd> {
        if let CaseChoice::Own(own) = &self.options.choice
            && own.len() > self.judge.sample.len()
            && self.batches.passed == own.len() as u64
            && own.len() <= self.judge.domain.most_cases
        {
            let file = Trial::new(self.judge, own.iter().map(|own| own.case).collect(), 0);
            let limit = tester.pace.limit_after(tester.cpu_time);
            tester.run_in_time(&file, limit)?.map_err(EarlyEnd::Failed)?;
        }
        Ok(())
    }

    fn run_phases(
        &mut self,
        tester: &mut Tester<'_>,
        progress: &mut dyn FnMut(CheckProgress),
    ) -> Result<(), EarlyEnd> {
        let chosen = self.options.time.map_or(TimeLimit::NONE, TimeLimit::Wall);
        let chosen = self.has_budget().then(|| tester.timer(chosen));
        for (index, phase) in self.phases.iter_mut().enumerate() {
            let timer = chosen.unwrap_or(tester.timer(phase.limit));
            let longest =
                timer.limit.length().max(MINUTE).saturating_add(10 * self.options.timeout);
            tester.give_up = tester.timer(TimeLimit::Cpu(longest));
            let before = self.batches.passed;
            let cases = phase.total().min(self.batches.most_cases - before);
            self.batches.run(phase, tester, timer, |passed, used| {
                let done = used.max((passed - before) as f64 / cases as f64).min(1.0);
                progress(CheckProgress { passed, done, is_shrinking: false });
            })?;
            // Nothing makes up for key cases that did not run.
            if index == 0 && self.batches.passed < phase.total() {
                break;
            }
        }
        Ok(())
    }
}
