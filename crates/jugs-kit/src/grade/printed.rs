//! Reads an answer as `jugs` prints it. Anything beside the plan is skipped only if it is just what
//! `jugs` prints for this puzzle, since other text could hide a move or take the answer back.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Reading, list, text};
use crate::{Answer, BestPlans, PlanCount, Solution};

pub fn read(printed: &str, answer: &Answer) -> Reading {
    let read = if printed.starts_with('{') { as_json } else { as_text };
    read(printed, answer).unwrap_or_else(|| text::plan(printed, answer.puzzle()))
}

fn as_text(printed: &str, answer: &Answer) -> Option<Reading> {
    let ours = our_text(printed, answer);
    let is_row = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit());
    let mut rest = printed;
    for line in printed.split_inclusive('\n') {
        if !ours.lines().map(str::trim).filter(|it| !is_row(it)).any(|it| it == line.trim()) {
            return Some(text::plan(rest, answer.puzzle()));
        }
        rest = &rest[line.len()..];
    }
    let is_denial = answer.solution().is_none() && printed.contains(&answer.headline());
    is_denial.then_some(Reading::NoSolution)
}

/// What `jugs` prints above a table, with and without `--plans`. The number of best plans is taken
/// on trust, because only a search could check it.
fn our_text(printed: &str, answer: &Answer) -> String {
    let count = match printed.split_once("There are ").and_then(|(_, it)| it.split_once(' ')) {
        Some((number, _)) => number.parse().map_or(PlanCount::AboveLimit, PlanCount::Exactly),
        None => PlanCount::Exactly(1),
    };
    let listed = answer.solution().into_iter().cloned().collect();
    let plans = BestPlans { answer: answer.clone(), count, listed };
    let text = answer.text().most_moves(0);
    format!("{text}{}", text.plans(Some(&plans)))
}

fn as_json(printed: &str, answer: &Answer) -> Option<Reading> {
    #[derive(Deserialize)]
    struct Object {
        plan: Value,
        #[serde(flatten)]
        others: Map<String, Value>,
    }
    let Object { plan, others } = serde_json::from_str(printed).ok()?;
    // By way of text, or litres past 64 bits would not fit a `Value`.
    let ours = (answer.json().without_plan(), answer.solution().map(Solution::par));
    let (mut ours, par): (Value, Value) =
        serde_json::from_str(&serde_json::to_string(&ours).ok()?).ok()?;
    ours["par"] = par;
    let is_ours = |(key, value): (&String, &Value)| {
        ours.get(key) == Some(value) || ["id", "best_plans", "plans"].contains(&key.as_str())
    };
    if !others.iter().all(is_ours) {
        return None;
    }
    match plan {
        Value::Array(items) => Some(list::read(&items, answer.puzzle())),
        Value::String(plan) => Some(text::plan(&plan, answer.puzzle())),
        Value::Null if others.get("pours") == Some(&json!(null)) => Some(Reading::NoSolution),
        _ => None,
    }
}
