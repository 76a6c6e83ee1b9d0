//! One check, from the first run to the report.

use std::io;

use jugs_judge::Judge;

use crate::batches::Batches;
use crate::report::Conclusion;
use crate::section::Section;
use crate::suite::{self, MINUTE};
use crate::tester::{Halt, Tester};
use crate::timer::Allowance;
use crate::trial::Trial;
use crate::{CaseChoice, CheckOptions, Error, Program, Report, shrink};

/// A check that is ready to run.
pub struct Check {
    judge: &'static Judge,
    options: CheckOptions,
    sections: Vec<Section>,
    batches: Batches,
}

/// How far a check has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CheckProgress {
    /// How many cases have passed.
    pub passed: u64,
    /// The part of the present section that is done, from 0 to 1.
    pub done: f64,
    /// Whether a failure has been found, and is being shrunk.
    pub is_shrinking: bool,
}

impl Check {
    /// Chooses the cases.
    pub fn new(judge: &'static Judge, options: CheckOptions) -> Result<Self, Error> {
        let sections = suite::sections(judge, &options)?;
        let total = sections.iter().map(Section::total).sum();
        let batches = Batches::new(judge, options.cases.unwrap_or(total).min(total));
        Ok(Self { judge, options, sections, batches })
    }

    /// Tries the cases, and shrinks the first failure. An error is one that `program` returned.
    pub fn run(
        mut self,
        program: &mut dyn Program,
        mut progress: impl FnMut(CheckProgress),
    ) -> io::Result<Report> {
        let mut tester = Tester::new(program, self.options.timeout);
        let result = self.try_cases(&mut tester, &mut progress);
        let (mut cases, first) = (self.batches.passed, &self.sections[0].supplies[0].tried);
        let is_own = matches!(self.options.choice, CaseChoice::Own(_));
        let conclusion = match result {
            Ok(()) if first.sent < first.total && !self.has_budget() => {
                let needs = tester.now().wall.mul_f64(first.total as f64 / first.sent as f64);
                Conclusion::TooSlow { needs }
            }
            Ok(()) => Conclusion::Passed,
            Err(Halt::Unexplained(cases)) => Conclusion::Unexplained { cases },
            Err(Halt::Io(error)) => return Err(error),
            Err(Halt::Failed(failure)) => {
                progress(CheckProgress { passed: cases, done: 1.0, is_shrinking: true });
                let finding = shrink::shrink(&mut tester, self.options.wider, *failure)?;
                let located = &finding.located;
                cases = located.trial.position + located.culprit() as u64 + 1;
                let own = match &self.options.choice {
                    CaseChoice::Own(own) => Some(own[cases as usize - 1]),
                    _ => None,
                };
                Conclusion::Failed(Box::new(finding), own)
            }
        };
        let supplies = self.sections.into_iter().flat_map(|section| section.supplies);
        let tried = supplies.map(|supply| supply.tried).collect();
        Ok(Report {
            conclusion,
            cases,
            is_own,
            tried,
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
        progress: &mut dyn FnMut(CheckProgress),
    ) -> Result<(), Halt> {
        self.run_sections(tester, progress)?;
        // The user's file may fail only as a whole, unless the first batch held all of it.
        if let CaseChoice::Own(own) = &self.options.choice
            && own.len() > self.judge.sample.len()
            && self.batches.passed == own.len() as u64
            && own.len() <= self.judge.domain.most_cases
        {
            let file = Trial::new(self.judge, own.iter().map(|own| own.case).collect(), 0);
            tester
                .attempt(&file, tester.pace.limit_after(tester.now().cpu))?
                .map_err(Halt::Failed)?;
        }
        Ok(())
    }

    fn run_sections(
        &mut self,
        tester: &mut Tester<'_>,
        progress: &mut dyn FnMut(CheckProgress),
    ) -> Result<(), Halt> {
        let chosen = self.options.time.map_or(Allowance::Unlimited, Allowance::Wall);
        let chosen = self.has_budget().then(|| tester.timer(chosen));
        for (index, section) in self.sections.iter_mut().enumerate() {
            let timer = chosen.unwrap_or(tester.timer(section.allowance));
            tester.give_up = tester.timer(match timer.allowance {
                Allowance::Wall(time) | Allowance::Cpu(time) => {
                    Allowance::Cpu(time.max(MINUTE).saturating_add(10 * self.options.timeout))
                }
                Allowance::Unlimited => Allowance::Unlimited,
            });
            let before = self.batches.passed;
            let cases = section.total().min(self.batches.most_cases - before);
            self.batches.run(section, tester, timer, |passed, now| {
                let done = timer.used(now).max((passed - before) as f64 / cases as f64).min(1.0);
                progress(CheckProgress { passed, done, is_shrinking: false });
            })?;
            // Nothing makes up for key cases that did not run.
            if index == 0 && self.batches.passed < section.total() {
                break;
            }
        }
        Ok(())
    }
}
