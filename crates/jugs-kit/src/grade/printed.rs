//! Reads an answer as `jugs` prints it. Anything beside the plan is skipped only if it is just what
//! `jugs` prints for this puzzle, since other text could hide a move or take the answer back.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{Reading, Result, list, text};
use crate::{Answer, BestPlans, Goal, PlanCount, Puzzle};

pub fn read(printed: &str, answer: &Answer) -> Result<Reading> {
    as_json(printed, answer).unwrap_or_else(|| as_text(printed, answer))
}

fn as_text(printed: &str, answer: &Answer) -> Result<Reading> {
    let printed = match printed.split_once('\n') {
        Some((first_line, rest)) if is_title(first_line.trim(), answer.puzzle()) => rest,
        _ => printed,
    };
    let mut ours = our_text(printed, answer);
    // Tips take a search, and each of them names an option.
    if printed.contains("--t") {
        ours += &our_tips(answer);
    }
    let is_row = |line: &str| line.starts_with(|c: char| c.is_ascii_digit());
    let is_ours = |line: &str| !is_row(line) && ours.lines().any(|it| it.trim() == line);
    let skipped = printed.split_inclusive('\n').take_while(|line| is_ours(line.trim()));
    let (skipped, rest) = printed.split_at(skipped.map(str::len).sum());
    if rest.is_empty() && answer.solution().is_none() && skipped.contains(&answer.headline()) {
        return Ok(Reading::NoSolution);
    }
    text::plan(rest, answer.puzzle())
}

/// What stands over one of many answers: `Line 7:`, `Puzzle "w3":` or `Fill 8 3 7 1:`.
fn is_title(line: &str, puzzle: &Puzzle) -> bool {
    let sizes = puzzle.sizes().iter().format(" ");
    match (line.strip_suffix(':').and_then(|title| title.split_once(' ')), puzzle.goal()) {
        (Some(("Line", number)), _) => number.parse::<u64>().is_ok(),
        (Some(("Puzzle", id)), _) => serde_json::from_str::<Value>(id).is_ok(),
        (Some(("Fill", case)), Goal::Closest(target)) => case == format!("{sizes} {target}"),
        (Some(("Split", case)), Goal::Halves) => case == sizes.to_string(),
        _ => false,
    }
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

/// The tips under an answer, whichever of its start and its drain were given as options.
fn our_tips(answer: &Answer) -> String {
    let kept = answer.puzzle().clone().tap(true);
    let emptied = kept.clone().start(&vec![0; kept.sizes().len()]);
    let tips = |nearby: Puzzle| answer.tips(&nearby) + &answer.tips(&nearby.drain(true));
    emptied.into_iter().chain([kept]).map(tips).collect()
}

fn as_json(printed: &str, answer: &Answer) -> Option<Result<Reading>> {
    #[derive(Deserialize)]
    struct Object {
        plan: Value,
        #[serde(flatten)]
        others: Map<String, Value>,
    }
    let Object { plan, others } = serde_json::from_str(printed).ok()?;
    // By way of text, since litres past 64 bits do not fit a `Value`.
    let ours = serde_json::to_string(&answer.json().without_plan()).ok()?;
    let mut ours: Value = serde_json::from_str(&ours).ok()?;
    ours["par"] = answer.solution().and_then(|it| u64::try_from(it.par()).ok()).into();
    let is_ours = |(key, value): (&String, &Value)| {
        ours.get(key) == Some(value) || ["id", "best_plans", "plans"].contains(&key.as_str())
    };
    if !others.iter().all(is_ours) {
        return None;
    }
    match plan {
        Value::Array(items) => Some(list::read(&items, answer.puzzle())),
        Value::String(plan) => Some(text::plan(&plan, answer.puzzle())),
        Value::Null if others.get("pours") == Some(&Value::Null) => Some(Ok(Reading::NoSolution)),
        _ => None,
    }
}
