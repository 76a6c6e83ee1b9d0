//! Fewer cases.

use std::io;

use super::Shrinker;
use crate::trial::Failure;

impl Shrinker<'_, '_> {
    /// The shortest prefix of the sequence that fails, by bisection. It names the case to blame, so
    /// it gets more time than the other ways.
    pub(super) fn shortest_prefix(&mut self, mut failure: Failure) -> io::Result<Failure> {
        self.allow_turns(4);
        // The first flaw is usually the cause, which two runs then show.
        let mut guesses = [failure.first_flaw() + 1, failure.first_flaw()].into_iter();
        let mut passing = 0;
        while passing + 1 < failure.trial.len() && self.has_time() {
            let open = passing + 1..failure.trial.len();
            let len = guesses.find(|len| open.contains(len)).unwrap_or(passing.midpoint(open.end));
            match self.still_fails(&failure.trial.part(0..len))? {
                Some(shorter) => failure = shorter,
                None => passing = len,
            }
        }
        Ok(failure)
    }

    /// Tries the culprit alone. Failing that, drops ever shorter runs of cases while the rest fail.
    pub(super) fn drop_cases(&mut self, mut failure: Failure) -> io::Result<Failure> {
        if failure.trial.len() > 1 {
            failure = self.fails(vec![failure.cases()[failure.culprit()]])?.unwrap_or(failure);
        }
        self.allow_turns(1);
        let mut run = failure.trial.len();
        while run > 1 {
            run = run.min(failure.trial.len()).div_ceil(2);
            let mut first = 0;
            while first < failure.trial.len() && run < failure.trial.len() && self.has_time() {
                let mut cases = failure.cases().to_vec();
                cases.drain(first..cases.len().min(first + run));
                match self.fails(cases)? {
                    Some(shorter) => failure = shorter,
                    None => first += run,
                }
            }
        }
        Ok(failure)
    }
}
