//! From a failing batch to the smallest failing input that a few seconds can find.

mod numbers;
mod sequence;

use std::io;
use std::time::Duration;

use jugs_judge::{Case, Domain};

use crate::Ending;
use crate::tester::Tester;
use crate::timer::{TimeLimit, Timer};
use crate::trial::{Failure, Trial};

/// How long each way of shrinking is tried, besides the time of a few runs.
const TURN: Duration = Duration::from_secs(3);

/// How often a failure must come again to count as no accident. A hang comes once, as it is slow.
const REPEATS: usize = 3;

/// How often one case is run in the hope that an accident strikes it.
const RETRIES: usize = 200;

/// Longer sequences are not worth working on case by case.
pub const SHORT: usize = 8;

/// What came of shrinking a failure.
pub struct Shrunk {
    /// The smallest failure.
    pub failure: Failure,
    /// The shortest failing prefix of the batch in which it was met.
    pub prefix: Failure,
    /// How the judge's sample fails, if it does.
    pub sample: Option<Failure>,
}

pub fn shrink(
    tester: &mut Tester<'_>,
    wider: Option<Domain>,
    original: Failure,
) -> io::Result<Shrunk> {
    let (judge, legal) = (original.trial.judge, original.trial.judge.domain);
    let is_legal = original.cases().iter().all(|&case| legal.allows(case));
    let domain = wider.filter(|_| !is_legal).unwrap_or(legal);
    let turn = tester.timer(TimeLimit::Wall(TURN));
    let mut shrinker = Shrinker { tester, domain, original: &original, turn };

    let mut prefix = shrinker.shortest_prefix(original.clone())?;
    let mut failure = shrinker.drop_cases(prefix.clone())?;
    if failure.trial.len() <= SHORT {
        let lower = shrinker.lower_numbers(failure.clone())?;
        if lower.cases() != failure.cases() {
            failure = shrinker.drop_cases(lower)?;
        }
        failure = shrinker.sweep_below(failure)?;
    }
    let mut is_erratic = !shrinker.repeats(&failure)?;
    if is_erratic && original.is_hang() {
        // The smaller inputs only looked stuck.
        is_erratic = failure.cases() == original.cases() || !shrinker.repeats(&original)?;
        (failure, prefix) = (original.clone(), original.clone());
    }
    is_erratic |= original.is_erratic;
    if is_erratic {
        failure = shrinker.retry_one_case(failure)?;
    }
    let may_be_general = !shrinker.tester.stats.has_passed || !failure.is_hang();
    let sample = if may_be_general { shrinker.fails(judge.sample.to_vec())? } else { None };
    Ok(Shrunk { failure: Failure { is_erratic, ..failure }, prefix, sample })
}

struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    domain: Domain,
    original: &'a Failure,
    /// The time for the present way of shrinking.
    turn: Timer,
}

impl Shrinker<'_, '_> {
    fn allow(&mut self, turns: u32) {
        let run = self.tester.pace.usual(1).unwrap_or_default();
        self.turn = self.tester.timer(TimeLimit::Wall(turns * (TURN + 3 * run)));
    }

    fn has_time(&self) -> bool {
        self.tester.has_time(self.turn)
    }

    fn fails(&mut self, cases: Vec<Case>) -> io::Result<Option<Failure>> {
        self.still_fails(&Trial::new(self.original.trial.judge, cases, 0))
    }

    /// Where the failure does not end by itself, each run that keeps it costs a wait, and so gets
    /// little time. A hang must stay a hang, and nothing else may become one.
    fn still_fails(&mut self, trial: &Trial) -> io::Result<Option<Failure>> {
        let pace = &self.tester.pace;
        let time = match self.original.run.ending {
            Ending::TimedOut => pace.short_limit(trial.len()),
            _ => pace.full_limit(trial.len()),
        };
        let failure = self.tester.run_once(trial, time)?.err();
        Ok(failure.filter(|failure| failure.is_hang() == self.original.is_hang()).map(|f| *f))
    }

    /// Runs a trial with its full time.
    fn confirm(&mut self, trial: &Trial) -> io::Result<Option<Failure>> {
        let time = self.tester.pace.full_limit(trial.len());
        Ok(self.tester.run_once(trial, time)?.err().map(|failure| *failure))
    }

    fn repeats(&mut self, failure: &Failure) -> io::Result<bool> {
        for _ in 0..if failure.run.ending == Ending::TimedOut { 1 } else { REPEATS } {
            if self.confirm(&failure.trial)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What fails by accident may fail on one case too, given enough runs.
    fn retry_one_case(&mut self, failure: Failure) -> io::Result<Failure> {
        let one = failure.trial.part(0..1);
        self.allow(1);
        for _ in 0..if failure.trial.len() > 1 { RETRIES } else { 0 } {
            match self.confirm(&one)? {
                Some(smaller) => return Ok(smaller),
                None if self.has_time() => {}
                None => break,
            }
        }
        Ok(failure)
    }
}
