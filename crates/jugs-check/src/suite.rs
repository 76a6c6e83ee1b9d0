//! Which cases a check tries, in which order.

use std::time::Duration;

use itertools::{Itertools, chain};
use jugs_cases::Recipe;
use jugs_judge::{Case, Domain, Judge};

use crate::phase::{CaseSource, Phase};
use crate::timer::TimeLimit::{Cpu, Wall};
use crate::{CaseChoice, CheckOptions, Error};

/// How long the key cases may take, and a domain that is small enough to try whole.
pub const MINUTE: Duration = Duration::from_secs(60);
const SMALL_DOMAIN: u64 = 10_000;

/// How long the other cases run.
const USUAL_TIME: Duration = Duration::from_secs(5);

/// A tricky recipe of this many cases holds every known trap.
const RECIPE: usize = 100;

/// The phases of a check. The first is the key cases, or the user's own cases.
pub fn phases(judge: &Judge, options: &CheckOptions) -> Result<Vec<Phase>, Error> {
    let legal = judge.domain;
    let seed = options.seed;
    let domain = options.wider.unwrap_or(legal);
    match options.choice {
        _ if options.cases == Some(0) => Err(Error::NoCases),
        CaseChoice::Own(ref own) => match own.iter().find(|own| !domain.allows(own.case)) {
            Some(own) => Err(Error::Illegal { line: own.line, rule: domain.rule }),
            None if own.is_empty() => Err(Error::NoCases),
            None => {
                let cases = own.iter().map(|own| own.case).collect();
                Ok(vec![Phase::whole(CaseSource::listed("your cases", cases))])
            }
        },
        CaseChoice::Exhaustive(size) if !(1..=domain.largest).contains(&size) => {
            Err(Error::Size { limit: domain.largest })
        }
        CaseChoice::Exhaustive(size) => {
            Ok(vec![key_cases(judge), Phase::whole(sweep(domain.up_to(size)))])
        }
        CaseChoice::Usual => {
            let never_sent = options.wider.map(|wider| never_sent(legal, wider, seed));
            Ok(chain!([key_cases(judge), others(judge, seed)], never_sent).collect())
        }
    }
}

/// All the legal cases if they are few, and else a few seconds of several kinds.
fn others(judge: &Judge, seed: u64) -> Phase {
    let legal = judge.domain;
    let count = legal.count();
    let shuffled = |name| CaseSource::new(name, count, legal.shuffled(seed));
    if count <= SMALL_DOMAIN {
        return Phase { sources: vec![shuffled("legal inputs")], limit: Wall(MINUTE) };
    }
    let traps = (1..=10).flat_map(|n| tricky(judge, seed.wrapping_mul(10).wrapping_add(n)));
    let traps = CaseSource::listed("more traps", traps.collect());
    let sources =
        vec![traps, sweep(legal.up_to(10)), edges(legal, seed), shuffled("random inputs")];
    Phase { sources, limit: Wall(USUAL_TIME) }
}

fn never_sent(legal: Domain, wider: Domain, seed: u64) -> Phase {
    let cases = wider.shuffled(seed).filter(move |&case| !legal.allows(case));
    let name = "inputs that the judge never sends";
    let source = CaseSource::new(name, wider.count() - legal.count(), cases);
    Phase { sources: vec![source], limit: Wall(USUAL_TIME) }
}

pub fn sweep(domain: Domain) -> CaseSource {
    CaseSource::new(&format!("inputs up to {}", domain.largest), domain.count(), domain.sweep())
}

/// What every pass has run, the most telling first.
fn key_cases(judge: &Judge) -> Phase {
    let cases = [judge.sample, &judge.traps(), &judge.extremes(), &tricky(judge, 0)].concat();
    let source = CaseSource::listed("key cases", cases.into_iter().unique().collect());
    Phase { sources: vec![source], limit: Cpu(MINUTE) }
}

fn tricky(judge: &Judge, seed: u64) -> Vec<Case> {
    let recipe = Recipe { seed, ..Recipe::new(RECIPE.min(judge.domain.most_cases)) };
    judge.cases(&recipe).expect("every judge has this many cases").iter().collect()
}

/// The cases in which every number is at an end of its range or in the middle.
fn edges(domain: Domain, seed: u64) -> CaseSource {
    let max = domain.largest;
    let half = domain.largest / 2;
    // A number past the case's width is 0, and stays so.
    let edges = [0, 1, 2, half - 1, half, half + 1, max - 1, max];
    let choices = Domain { largest: edges.len() as u64 - 1, last: None, ..domain }.shuffled(seed);
    let cases = choices.map(|Case(choice)| Case(choice.map(|index| edges[index as usize])));
    CaseSource::listed("edges of the domain", cases.filter(|&case| domain.allows(case)).collect())
}
