//! From a failing batch to the smallest failing input that a few seconds can find.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Problem;
use super::suite::{Budget, Stage, Suite};
use super::tester::{Failure, Tester, Trial};
use super::verdict::Verdict;
use crate::judge::Case;

const TIME_TO_DROP_CASES: Duration = Duration::from_secs(4);
const TIME_TO_SWEEP: Duration = Duration::from_secs(2);
const TIME_TO_LOWER_NUMBERS: Duration = Duration::from_secs(3);

/// How often a failure must come again to count as no accident.
const REPEATS: usize = 3;

/// Longer sequences are not worth working on case by case.
pub const SHORT: usize = 8;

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
    /// The same input does not always fail.
    Chance,
}

impl<C: Copy> Finding<C> {
    fn new(failure: Failure<C>, repeats: bool) -> Self {
        let cause = match failure.cases().len() {
            _ if !repeats => Cause::Chance,
            1 => Cause::OneCase,
            _ => Cause::OtherCases,
        };
        Self { failure, cause }
    }

    /// The case to blame. A crash or a hang loses buffered answers, but ends its shrunk sequence.
    pub fn culprit(&self) -> C {
        let (verdict, cases) = (self.failure.verdict, self.failure.cases());
        let is_cut_off = matches!(verdict, Verdict::Crash | Verdict::Hang);
        cases[if is_cut_off { cases.len() - 1 } else { self.failure.first_difference() }]
    }
}

pub fn shrink<P: Problem>(
    problem: &P,
    tester: &mut Tester,
    original: Failure<P::Case>,
) -> Result<Finding<P::Case>> {
    let is_hang = original.verdict == Verdict::Hang;
    let mut shrinker = Shrinker { problem, tester, is_hang };
    let mut failure = shrinker.drop_cases(original.clone())?;
    if let ([case], false) = (failure.cases(), is_hang) {
        failure = shrinker.sweep_below(*case, failure.verdict)?.unwrap_or(failure);
    }
    if failure.cases().len() <= SHORT {
        failure = shrinker.lower_numbers(failure)?;
        failure = shrinker.drop_cases(failure)?;
    }
    Ok(match is_hang {
        true if failure.cases() == original.cases() => Finding::new(original, true),
        // So far it has only looked stuck.
        true => Finding::new(shrinker.tester.test(&failure.trial)?.unwrap_or(original), true),
        false => {
            let mut repeats = true;
            for _ in 0..REPEATS {
                repeats &= shrinker.fails(failure.cases())?.is_some();
            }
            Finding::new(failure, repeats)
        }
    })
}

struct Shrinker<'a, P> {
    problem: &'a P,
    tester: &'a mut Tester,
    is_hang: bool,
}

impl<P: Problem> Shrinker<'_, P> {
    /// Each step that keeps a hang costs a wait, so those get little time. Other failures get ample
    /// time, and must not turn into hangs.
    fn fails(&mut self, cases: &[P::Case]) -> Result<Option<Failure<P::Case>>> {
        let extra = if self.is_hang { Duration::ZERO } else { self.tester.timeout };
        let failure = self
            .tester
            .attempt(&Trial::new(cases.to_vec()), self.tester.patience(cases.len()) + extra)?;
        Ok(failure.filter(|failure| (failure.verdict == Verdict::Hang) == self.is_hang))
    }

    /// Finds the shortest start of the sequence that fails, and tries its last case alone. Failing
    /// that, drops ever shorter runs of cases while the rest still fail.
    fn drop_cases(&mut self, mut failure: Failure<P::Case>) -> Result<Failure<P::Case>> {
        let mut passing = 0;
        let mut guess = failure.first_difference();
        while passing + 1 < failure.cases().len() {
            let len = guess.clamp(passing + 1, failure.cases().len() - 1);
            match self.fails(&failure.cases()[..len])? {
                Some(shorter) => (failure, guess) = (shorter, passing.midpoint(len)),
                // The first difference is usually the one.
                None if passing == 0 => (passing, guess) = (len, len + 1),
                None => (passing, guess) = (len, len.midpoint(failure.cases().len())),
            }
        }
        if let [_, .., last] = *failure.cases() {
            failure = self.fails(&[last])?.unwrap_or(failure);
        }

        let start = Instant::now();
        let mut run = failure.cases().len();
        while run > 1 {
            run = run.min(failure.cases().len()).div_ceil(2);
            let mut first = 0;
            while first < failure.cases().len() && start.elapsed() < TIME_TO_DROP_CASES {
                let mut cases = failure.cases().to_vec();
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
        let mut suite = Suite::new(
            vec![Stage::whole(sweep)],
            Budget { time: Some(TIME_TO_SWEEP), cases: None },
        );
        let Some(failure) = suite.run(self.tester, |_, _| {})? else { return Ok(None) };
        let failure = self.drop_cases(failure)?;
        Ok((failure.cases().len() == 1 && failure.verdict == verdict).then_some(failure))
    }

    /// Lowers the numbers of each case for as long as the verdict stays the same.
    fn lower_numbers(&mut self, mut failure: Failure<P::Case>) -> Result<Failure<P::Case>> {
        let start = Instant::now();
        'lowered: loop {
            for (index, &case) in failure.cases().iter().enumerate() {
                for lower in self.lower_cases(case) {
                    if start.elapsed() > TIME_TO_LOWER_NUMBERS {
                        return Ok(failure);
                    }
                    let mut cases = failure.cases().to_vec();
                    cases[index] = lower;
                    if let Some(found) =
                        self.fails(&cases)?.filter(|found| found.verdict == failure.verdict)
                    {
                        failure = found;
                        continue 'lowered;
                    }
                }
            }
            return Ok(failure);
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
