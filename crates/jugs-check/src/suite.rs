//! Which cases a check tries, in which order.

use std::collections::HashSet;
use std::time::Duration;

use jugs_cases::Recipe;
use jugs_judge::{Case, Domain, Judge};

use crate::stage::{Stage, Supply};
use crate::{Error, Options, Selection};

/// How long the core may take, and a domain that is small enough to try whole.
pub const MINUTE: Duration = Duration::from_secs(60);
const SMALL_DOMAIN: u64 = 10_000;

/// How long the other cases run.
const USUAL_TIME: Duration = Duration::from_secs(5);

/// A tricky recipe of this many cases holds every known trap.
const RECIPE: usize = 100;

/// The stages of a check. The first is the core, or the user's own cases.
pub fn stages(judge: &Judge, options: &Options) -> Result<Vec<Stage>, Error> {
    let (legal, seed) = (judge.domain, options.seed);
    let domain = options.wider.unwrap_or(legal);
    let timed = |usual_time, supplies| Stage { supplies, usual_time };
    match options.selection {
        _ if options.cases == Some(0) => Err(Error::NoCases),
        Selection::Own(ref own) => match own.iter().find(|own| !domain.allows(own.case)) {
            Some(own) => Err(Error::Illegal { line: own.line, rule: domain.rule }),
            None if own.is_empty() => Err(Error::NoCases),
            None => {
                let cases = own.iter().map(|own| own.case).collect();
                Ok(vec![Stage::whole(Supply::listed("your cases", cases))])
            }
        },
        Selection::Exhaustive(size) if !(1..=domain.largest).contains(&size) => {
            Err(Error::Size { limit: domain.largest })
        }
        Selection::Exhaustive(size) => {
            Ok(vec![timed(MINUTE, vec![core(judge)]), Stage::whole(sweep(domain.up_to(size)))])
        }
        Selection::Usual => {
            let (mut stages, count) = (vec![timed(MINUTE, vec![core(judge)])], legal.count());
            stages.push(if count <= SMALL_DOMAIN {
                timed(MINUTE, vec![Supply::new("legal inputs", count, legal.shuffled(seed))])
            } else {
                let traps =
                    (1..=10).flat_map(|n| tricky(judge, seed.wrapping_mul(10).wrapping_add(n)));
                let traps = Supply::listed("more traps", traps.collect());
                let random = Supply::new("random inputs", count, legal.shuffled(seed));
                timed(USUAL_TIME, vec![traps, sweep(legal.up_to(10)), edges(legal, seed), random])
            });
            if let Some(wider) = options.wider {
                let others = wider.shuffled(seed).filter(move |&case| !legal.allows(case));
                let name = "inputs that the judge never sends";
                stages.push(timed(
                    USUAL_TIME,
                    vec![Supply::new(name, wider.count() - count, others)],
                ));
            }
            Ok(stages)
        }
    }
}

pub fn sweep(domain: Domain) -> Supply {
    Supply::new(format!("inputs up to {}", domain.largest), domain.count(), domain.sweep())
}

fn core(judge: &Judge) -> Supply {
    let (mut cases, mut seen) =
        ([judge.sample, &judge.traps(), &tricky(judge, 0)].concat(), HashSet::new());
    cases.retain(|&case| seen.insert(case));
    Supply::listed("the core", cases)
}

fn tricky(judge: &Judge, seed: u64) -> Vec<Case> {
    let recipe = Recipe { seed, ..Recipe::new(RECIPE.min(judge.domain.most_cases)) };
    judge.cases(&recipe).expect("every judge has this many cases").iter().collect()
}

/// The cases in which every number is at an end of its range or in the middle.
fn edges(domain: Domain, seed: u64) -> Supply {
    let (max, half) = (domain.largest, domain.largest / 2);
    // A number past the case's width is 0, and stays so.
    let edges = [0, 1, 2, half - 1, half, half + 1, max - 1, max];
    let choices = Domain { largest: edges.len() as u64 - 1, last: None, ..domain }.shuffled(seed);
    let cases = choices.map(|Case(choice)| Case(choice.map(|index| edges[index as usize])));
    Supply::listed("edges of the domain", cases.filter(|&case| domain.allows(case)).collect())
}
