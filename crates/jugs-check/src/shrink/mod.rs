//! From a failing batch to the smallest failing input that a few seconds can find.
//!
//! Say that a batch of 1,000 cases fails, because the program is wrong if its first jug is 100 or more.
//!
//! 1. The shortest prefix that fails has 412 cases, so the 412th is to blame.
//! 2. That case, `150 7 160 9`, fails without the others too.
//! 3. Its numbers are lowered for as long as it fails, to `100 1 1 1`.
//! 4. That input is run again, to see whether it fails every time.

mod numbers;
mod sequence;

use std::io;
use std::time::Duration;

use jugs_judge::{Case, Domain};

use crate::tester::Tester;
use crate::timer::TimeLimit;
use crate::trial::{Failure, Trial};

/// How long each way of shrinking is tried, besides the time of a few runs.
const TURN: Duration = Duration::from_secs(3);

/// How often a failure must come again, or else it is *erratic*. A run that timed out is rerun once.
const REPEATS: usize = 3;

/// How often one case is run, in the hope that an erratic failure shows on it too.
const RETRIES: usize = 200;

/// Longer sequences are not worth working on case by case.
pub const SHORT: usize = 8;

/// What came of shrinking a failure.
pub struct Shrunk {
    /// The smallest failure.
    pub failure: Failure,
    /// The shortest failing prefix of the batch in which it was met.
    pub prefix: Failure,
    /// How the judge's sample fails, if it was tried and fails alike: by a hang, or else by no hang.
    pub sample: Option<Failure>,
}

/// `wider` is the domain that the program was tried on, if that was more than the judge's.
pub fn shrink(
    tester: &mut Tester<'_>,
    wider: Option<Domain>,
    original: &Failure,
) -> io::Result<Shrunk> {
    // An input that the judge could send must not shrink to one that it could not.
    let legal = original.trial.judge.domain;
    let is_legal = original.cases().iter().all(|&case| legal.allows(case));
    let domain = if is_legal { legal } else { wider.unwrap_or(legal) };
    let mut shrinker = Shrinker { tester, domain, original };
    let prefix = shrinker.shortest_prefix(original.clone())?;
    let smallest = shrinker.smallest(prefix.clone())?;
    let repeats = shrinker.repeats(&smallest)?;
    if original.is_hang() && !repeats {
        // The smaller inputs only looked stuck, having had little time. So the original stands.
        let was_just_rerun = original.cases() == smallest.cases();
        let repeats = !was_just_rerun && shrinker.repeats(original)?;
        return shrinker.conclude(original.clone(), original.clone(), repeats);
    }
    shrinker.conclude(smallest, prefix, repeats)
}

struct Shrinker<'a, 'b> {
    tester: &'a mut Tester<'b>,
    /// The cases that a smaller input may have.
    domain: Domain,
    original: &'a Failure,
}

impl Shrinker<'_, '_> {
    /// The failure with as few cases, and then as low numbers, as can be found.
    fn smallest(&mut self, failure: Failure) -> io::Result<Failure> {
        let few = self.drop_cases(failure)?;
        if few.trial.len() > SHORT {
            return Ok(few);
        }
        let mut low = self.lower_numbers(few.clone())?;
        if low.cases() != few.cases() {
            low = self.drop_cases(low)?;
        }
        self.sweep_below(low)
    }

    /// Whether the input fails again and again, given its full time. A hang must come again as one.
    fn repeats(&mut self, failure: &Failure) -> io::Result<bool> {
        let runs = if failure.is_timed_out() { 1 } else { REPEATS };
        for _ in 0..runs {
            let again = self.fails_in_full_time(&failure.trial)?;
            if again.is_none_or(|again| again.is_hang() != failure.is_hang()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Adds what the report needs to know: whether the failure is erratic, and how the sample fares.
    fn conclude(&mut self, failure: Failure, prefix: Failure, repeats: bool) -> io::Result<Shrunk> {
        let is_erratic = !repeats || self.original.is_erratic;
        let failure = if is_erratic { self.retry_one_case(failure)? } else { failure };
        // A program that has passed some input does not always hang, so the sample is not worth a wait.
        let skips_sample = failure.is_hang() && self.tester.stats.has_passed;
        let sample = failure.trial.judge.sample;
        let sample = if skips_sample { None } else { self.fails(sample.to_vec())? };
        Ok(Shrunk { failure: Failure { is_erratic, ..failure }, prefix, sample })
    }

    /// An erratic failure may show on any one case, given enough runs.
    fn retry_one_case(&mut self, failure: Failure) -> io::Result<Failure> {
        if failure.trial.len() == 1 {
            return Ok(failure);
        }
        let one = failure.trial.part(0..1);
        self.allow_turns(1);
        for _ in 0..RETRIES {
            if let Some(smaller) = self.fails_in_full_time(&one)? {
                return Ok(smaller);
            }
            if !self.has_time() {
                break;
            }
        }
        Ok(failure)
    }

    /// Starts the clock for the next way of shrinking.
    fn allow_turns(&mut self, turns: u32) {
        let run = self.tester.pace.usual(1).unwrap_or_default();
        self.tester.give_up = self.tester.timer(TimeLimit::Wall(turns * (TURN + 3 * run)));
    }

    fn has_time(&self) -> bool {
        self.tester.has_time(self.tester.give_up)
    }

    fn fails(&mut self, cases: Vec<Case>) -> io::Result<Option<Failure>> {
        self.still_fails(&Trial::new(self.original.trial.judge, cases, 0))
    }

    /// How a smaller input fails. A hang must stay a hang, and nothing else may become one.
    fn still_fails(&mut self, trial: &Trial) -> io::Result<Option<Failure>> {
        // If the original had to be stopped, each run like it costs a wait, and so gets little time.
        let time = if self.original.is_timed_out() {
            self.tester.pace.short_limit(trial.len())
        } else {
            self.tester.pace.full_limit(trial.len())
        };
        let failure = self.tester.failure(trial, time)?;
        Ok(failure.filter(|failure| failure.is_hang() == self.original.is_hang()))
    }

    fn fails_in_full_time(&mut self, trial: &Trial) -> io::Result<Option<Failure>> {
        self.tester.failure(trial, self.tester.pace.full_limit(trial.len()))
    }
}
