//! Every best plan, and what can be measured. Each takes a search of its own, so it is done only on request.

use jugs_kit::{
    Measure, Names, PlanCount, Puzzle, Reached, Solution, Watcher, amounts, best_plans,
};
use serde::{Deserialize, Serialize};

use super::{AnyJob, Job, limited, refusal};

const MOST_PLANS: usize = 10;
const MOST_MOVES: u64 = 40;
const MOST_AMOUNTS: usize = 200;

/// Counts the best plans, and lists the first.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlansJob(pub Puzzle);

/// Lists what can be measured.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AmountsJob(pub Puzzle);

/// The start of a list, under a sentence that says how long it is.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Listing<T> {
    pub summary: String,
    pub items: Vec<T>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Measurable {
    pub amount: u64,
    pub par: u128,
}

impl Job for PlansJob {
    type Reply = Listing<String>;

    fn into_any(self) -> AnyJob {
        AnyJob::Plans(self)
    }

    fn run(self, watch: Watcher) -> Result<Listing<String>, String> {
        let best = match self.0.measure() {
            Measure::Pours => "A best plan takes the fewest moves.",
            Measure::Litres => "A best plan pours the least water.",
        };
        let plans = best_plans(&limited(self.0), MOST_PLANS, watch).map_err(refusal)?;
        let items: Vec<_> = plans.listed.iter().map(in_a_line).collect();
        let count = match plans.count {
            PlanCount::Exactly(1) => "There is only one best plan.".into(),
            PlanCount::Exactly(all) if all == items.len() as u64 => {
                format!("There are {all} best plans.")
            }
            all => format!("There are {all} best plans. Here are the first {}.", items.len()),
        };
        Ok(Listing { summary: format!("{best} {count}"), items })
    }
}

fn in_a_line(solution: &Solution) -> String {
    let names = Names::of(solution.puzzle());
    // A line breaks only between moves.
    let arrow = |made| names.arrow(made).to_string().replace(' ', "\u{a0}");
    let mut moves: Vec<_> = solution.steps_in(0..MOST_MOVES).map(|step| arrow(step.pour)).collect();
    match solution.pours() {
        0 => moves.push("no moves".into()),
        all if all > MOST_MOVES => moves.push(format!("and {} more", all - MOST_MOVES)),
        _ => {}
    }
    moves.join(", ")
}

impl Job for AmountsJob {
    type Reply = Listing<Measurable>;

    fn into_any(self) -> AnyJob {
        AnyJob::Amounts(self)
    }

    fn run(self, watch: Watcher) -> Result<Listing<Measurable>, String> {
        let puzzle = limited(self.0);
        let found = amounts(&puzzle, watch).map_err(refusal)?;
        let measurable = |it: &Reached| Measurable {
            amount: it.amount,
            par: puzzle.measure().cost(it.pours, it.poured),
        };
        let items = found.list.iter().take(MOST_AMOUNTS).map(measurable).collect();
        let summary = match found.list.len() {
            ..=MOST_AMOUNTS => {
                "Some jug can come to hold each of these, and no other amount.".into()
            }
            all => format!("There are {all} amounts. Here are the smallest {MOST_AMOUNTS}."),
        };
        Ok(Listing { summary, items })
    }
}
