//! One check, from the first run to the report.

use std::io;
use std::time::Duration;

use jugs_judge::Judge;

use crate::feeder::Feeder;
use crate::report::{Blame, Outcome};
use crate::stage::Stage;
use crate::suite::{self, MINUTE};
use crate::tester::{Stop, Tester};
use crate::trial::Trial;
use crate::{Error, Options, Program, Report, Selection, shrink};

/// A check that is ready to run.
pub struct Check {
    judge: &'static Judge,
    options: Options,
    stages: Vec<Stage>,
    feeder: Feeder,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// How many cases have passed.
    pub passed: u64,
    /// The part of the present stage that is done, from 0 to 1.
    pub done: f64,
    /// Whether a failure has been found, and is being shrunk.
    pub is_shrinking: bool,
}

impl Check {
    /// Chooses the cases.
    pub fn new(judge: &'static Judge, options: Options) -> Result<Self, Error> {
        let stages = suite::stages(judge, &options)?;
        let total = stages.iter().map(Stage::total).sum();
        let feeder = Feeder::new(judge, options.cases.unwrap_or(total).min(total));
        Ok(Self { judge, options, stages, feeder })
    }

    /// Tries the cases, and shrinks the first failure. An error is one that `program` returned.
    pub fn run(
        mut self,
        program: &mut dyn Program,
        mut progress: impl FnMut(Progress),
    ) -> io::Result<Report> {
        let mut tester = Tester::new(program, self.options.timeout);
        let tried = self.try_cases(&mut tester, &mut progress);
        let (mut cases, first) = (self.feeder.passed, &self.stages[0].supplies[0].tally);
        let is_own = matches!(self.options.selection, Selection::Own(_));
        let outcome = match tried {
            Ok(()) if first.passed < first.total && !self.has_budget() => {
                let needs = tester.now().mul_f64(first.total as f64 / first.passed as f64);
                Outcome::TooSlow { needs }
            }
            Ok(()) => Outcome::Passed,
            Err(Stop::Unexplained(cases)) => Outcome::Unexplained { cases },
            Err(Stop::Io(error)) => return Err(error),
            Err(Stop::Failed(failure)) => {
                progress(Progress { passed: cases, done: 1.0, is_shrinking: true });
                let finding = shrink::shrink(&mut tester, self.options.wider, *failure)?;
                let (located, culprit) = (&finding.located, finding.located.culprit());
                cases = located.trial.position + culprit as u64 + 1;
                let own = match &self.options.selection {
                    Selection::Own(own) => own.get(cases as usize - 1),
                    _ => None,
                };
                // The run that timed the start-up is none of the user's.
                let own = own.filter(|own| own.case == located.cases()[culprit]).copied();
                Outcome::Failed(Box::new(Blame { finding, own }))
            }
        };
        let supplies = self.stages.into_iter().flat_map(|stage| stage.supplies);
        let tallies = supplies.map(|supply| supply.tally).collect();
        Ok(Report {
            outcome,
            cases,
            is_own,
            tallies,
            record: tester.record,
            timeout: self.options.timeout,
        })
    }

    fn has_budget(&self) -> bool {
        self.options.time.is_some() || self.options.cases.is_some()
    }

    fn try_cases(
        &mut self,
        tester: &mut Tester<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Stop> {
        let smallest = self.judge.domain.sweep().next().expect("every judge has a case");
        let start_up = tester.time_start_up(self.judge, smallest);
        let Selection::Own(own) = &self.options.selection else {
            return start_up.and_then(|()| self.run_stages(tester, progress));
        };
        // The user asked about their cases alone, and the start-up's matters only if it hung.
        let cases: Vec<_> = own.iter().map(|own| own.case).collect();
        let start_up = match start_up {
            Err(Stop::Failed(failure)) if !failure.is_hang() => Ok(()),
            other => other,
        };
        self.run_stages(tester, progress)?;
        // Their file may fail only as a whole.
        let Feeder { passed, runs, work, .. } = self.feeder;
        if runs > 1 && passed == cases.len() as u64 && cases.len() <= self.judge.domain.most_cases {
            let limit = tester.pace.limit_after(work);
            tester.attempt(&Trial::new(self.judge, cases, 0), limit)?.map_err(Stop::Failed)?;
        }
        start_up
    }

    fn run_stages(
        &mut self,
        tester: &mut Tester<'_>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<(), Stop> {
        let has_budget = self.has_budget();
        for (index, stage) in self.stages.iter_mut().enumerate() {
            let (start, before) = (tester.now(), self.feeder.passed);
            let usual_end =
                if has_budget { Duration::MAX } else { start.saturating_add(stage.usual_time) };
            let end = self.options.time.unwrap_or(usual_end);
            let cases = stage.total().min(self.feeder.most_cases - before);
            tester.give_up = end.max(MINUTE).saturating_add(10 * self.options.timeout);
            self.feeder.feed(stage, tester, end, |&Feeder { passed, .. }, now| {
                let by_time = (now - start).div_duration_f64(end.saturating_sub(start));
                let done = by_time.max((passed - before) as f64 / cases as f64).min(1.0);
                progress(Progress { passed, done, is_shrinking: false });
            })?;
            // Nothing makes up for a core that did not finish.
            if index == 0 && self.feeder.passed < stage.total() {
                break;
            }
        }
        Ok(())
    }
}
