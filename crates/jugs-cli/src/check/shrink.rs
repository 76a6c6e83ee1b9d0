//! From a failing batch to the smallest failing input that a few seconds can find.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Problem;
use super::suite::{Budget, Suite};
use super::tester::{Failure, Tester};
use super::verdict::Verdict;
use crate::judge::Case;

const TIME_TO_DROP_CASES: Duration = Duration::from_secs(8);
const TIME_TO_SWEEP: Duration = Duration::from_secs(2);
const TIME_TO_LOWER_NUMBERS: Duration = Duration::from_secs(3);

/// Longer sequences are not worth working on case by case.
const SHORT: usize = 8;

pub struct Finding<C> {
    pub failure: Failure<C>,
    pub cause: Cause,
}

/// What the failure was seen to depend on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// One case fails by itself.
    OneCase,
    /// The culprit passes by itself, and fails in company.
    OtherCases,
    /// The same input did not fail again.
    Chance,
}

pub fn shrink<P: Problem>(
    problem: &P,
    tester: &mut Tester,
    failure: Failure<P::Case>,
) -> Result<Finding<P::Case>> {
    let mut shrinker = Shrinker { problem, tester };
    if failure.verdict == Verdict::Hang {
        return shrinker.shrink_hang(failure);
    }
    let mut failure = shrinker.drop_cases(failure)?;
    if let [case] = failure.cases[..] {
        failure = shrinker.sweep_below(case, failure.verdict)?.unwrap_or(failure);
    }
    if failure.cases.len() <= SHORT {
        failure = shrinker.lower_numbers(&failure)?.unwrap_or(failure);
        failure = shrinker.drop_cases(failure)?;
    }
    let repeats = shrinker.fails(&failure.cases)?.is_some();
    Ok(Finding::new(failure, repeats))
}

impl<C> Finding<C> {
    fn new(failure: Failure<C>, repeats: bool) -> Self {
        let cause = match failure.cases.len() {
            _ if !repeats => Cause::Chance,
            1 => Cause::OneCase,
            _ => Cause::OtherCases,
        };
        Self { failure, cause }
    }
}

struct Shrinker<'a, P> {
    problem: &'a P,
    tester: &'a mut Tester,
}

impl<P: Problem> Shrinker<'_, P> {
    /// A hang has been narrowed down already. Each further step that hangs costs a wait, so the
    /// numbers are lowered with little patience, and only the result is given the full time.
    fn shrink_hang(&mut self, mut failure: Failure<P::Case>) -> Result<Finding<P::Case>> {
        if failure.cases.len() == 1
            && let Some(lower) = self.lower_numbers(&failure)?
            && let Some(confirmed) = self.tester.test(&lower.cases)?
        {
            failure = confirmed;
        }
        Ok(Finding::new(failure, true))
    }

    /// Any failure but a hang, which would take a search of its own to confirm.
    fn fails(&mut self, cases: &[P::Case]) -> Result<Option<Failure<P::Case>>> {
        let failure = self.tester.attempt(cases, self.tester.full_time(cases.len()))?;
        Ok(failure.filter(|failure| failure.verdict != Verdict::Hang))
    }

    /// Tries the culprit alone, and else drops ever shorter runs of cases while the rest still fail.
    fn drop_cases(&mut self, mut failure: Failure<P::Case>) -> Result<Failure<P::Case>> {
        if failure.cases.len() == 1 {
            return Ok(failure);
        }
        let (start, culprit) = (Instant::now(), failure.culprit());
        if let Some(alone) = self.fails(&failure.cases[culprit..=culprit])? {
            return Ok(alone);
        }
        failure = self.fails(&failure.cases[..=culprit])?.unwrap_or(failure);

        let mut run = failure.cases.len();
        while run > 1 {
            run = run.min(failure.cases.len()).div_ceil(2);
            let mut first = 0;
            while first < failure.cases.len() && start.elapsed() < TIME_TO_DROP_CASES {
                let mut cases = failure.cases.clone();
                cases.drain(first..cases.len().min(first + run));
                match if cases.is_empty() { None } else { self.fails(&cases)? } {
                    Some(shorter) => failure = shorter,
                    None => first += run,
                }
            }
        }
        Ok(failure)
    }

    /// Failing inputs are often far apart, so the smallest is sought among all smaller ones.
    fn sweep_below(&mut self, case: P::Case, verdict: Verdict) -> Result<Option<Failure<P::Case>>> {
        let sweep = self.problem.sweep(case.largest() - 1);
        let mut suite =
            Suite::new(vec![vec![sweep]], Budget { time: Some(TIME_TO_SWEEP), cases: None });
        let Some(failure) = suite.run(self.tester, |_, _| {})? else { return Ok(None) };
        let failure = self.drop_cases(failure)?;
        Ok((failure.cases.len() == 1 && failure.verdict == verdict).then_some(failure))
    }

    /// Lowers the numbers of each case for as long as the verdict stays the same.
    fn lower_numbers(&mut self, failure: &Failure<P::Case>) -> Result<Option<Failure<P::Case>>> {
        let (start, mut lowest) = (Instant::now(), None);
        'lowered: loop {
            let current = lowest.as_ref().unwrap_or(failure).cases.clone();
            for (index, &case) in current.iter().enumerate() {
                for lower in self.lower_cases(case) {
                    if start.elapsed() > TIME_TO_LOWER_NUMBERS {
                        return Ok(lowest);
                    }
                    let mut cases = current.clone();
                    cases[index] = lower;
                    let time = self.tester.patience(cases.len());
                    let found = self.tester.attempt(&cases, time)?;
                    if let Some(found) = found.filter(|found| found.verdict == failure.verdict) {
                        lowest = Some(found);
                        continue 'lowered;
                    }
                }
            }
            return Ok(lowest);
        }
    }

    /// Legal cases in which some of the numbers are lower, boldest first.
    fn lower_cases(&self, case: P::Case) -> Vec<P::Case> {
        let numbers = case.numbers();
        let numbers = numbers.as_ref();
        let mut lower = Vec::new();
        let mut offer = |chosen: u32, change: &dyn Fn(u64) -> u64| {
            let changed = std::array::from_fn(|column| {
                let number = numbers.get(column).map_or(0, |&number| number.into());
                if chosen >> column & 1 == 1 { change(number) } else { number }
            });
            lower.extend(
                self.problem.legal(changed).filter(|new| *new != case && !lower.contains(new)),
            );
        };
        // Numbers often have to move together, as in S = N + M, so every choice of them is tried.
        let choices = || (1..1 << numbers.len()).rev();
        choices().for_each(|chosen| offer(chosen, &|_| 1));
        choices().for_each(|chosen| offer(chosen, &|number| number / 2));
        for step in [32, 8, 2, 1] {
            choices().for_each(|chosen| offer(chosen, &|number| number.saturating_sub(step)));
        }
        lower
    }
}
