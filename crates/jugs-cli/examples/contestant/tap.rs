//! The problems of two jugs and a tap.

use std::collections::{HashMap, VecDeque};

use crate::room;

type Levels = [usize; 2];

/// Filling, emptying and pouring from the first jug, then the same for the second.
const POJ: [&str; 6] = ["FILL(1)", "DROP(1)", "POUR(1,2)", "FILL(2)", "DROP(2)", "POUR(2,1)"];
const UVA: [&str; 6] = ["fill A", "empty A", "pour A B", "fill B", "empty B", "pour B A"];

fn after(sizes: &[usize], mut levels: Levels, action: usize) -> Levels {
    let (jug, other) = (action / 3, 1 - action / 3);
    let litres = levels[jug].min(sizes[other] - levels[other]);
    match action % 3 {
        0 => levels[jug] = sizes[jug],
        1 => levels[jug] = 0,
        _ => (levels[jug], levels[other]) = (levels[jug] - litres, levels[other] + litres),
    }
    levels
}

/// Keeps filling one jug and pouring it into the other, until the goal or the start comes round.
fn one_loop(
    sizes: &[usize],
    lead: usize,
    room: usize,
    is_goal: impl Fn(Levels) -> bool,
) -> Option<Vec<usize>> {
    let mut levels = [0, 0];
    let mut plan = Vec::new();
    let other = 1 - lead;
    while !is_goal(levels) {
        let action = match levels {
            [0, 0] if !plan.is_empty() => return None,
            _ if plan.len() == room => return None,
            _ if levels[other] == sizes[other] => 3 * other + 1,
            _ if levels[lead] == 0 => 3 * lead,
            _ => 3 * lead + 2,
        };
        levels = after(sizes, levels, action);
        plan.push(action);
    }
    Some(plan)
}

fn search(sizes: &[usize], mistake: &str, is_goal: impl Fn(Levels) -> bool) -> Option<Vec<usize>> {
    let (mut queue, mut plans) = (VecDeque::from([[0, 0]]), HashMap::from([([0, 0], Vec::new())]));
    let is_deep = mistake == "depth-first";
    while let Some(levels) = if is_deep { queue.pop_back() } else { queue.pop_front() } {
        if is_goal(levels) {
            return plans.remove(&levels);
        }
        for action in 0..6 {
            let next = after(sizes, levels, action);
            if plans.len() < room(mistake) && !plans.contains_key(&next) {
                plans.insert(next, [&plans[&levels][..], &[action]].concat());
                queue.push_back(next);
            }
        }
    }
    None
}

pub fn pour1(case: &[usize], mistake: &str) -> String {
    let is_goal = |levels: Levels| match mistake {
        "total" => levels.contains(&case[2]) || levels[0] + levels[1] == case[2],
        "first-jug" => levels[0] == case[2],
        _ => levels.contains(&case[2]),
    };
    let leads = if mistake == "one-loop" { 0..1 } else { 0..2 };
    let plans = leads.filter_map(|lead| one_loop(case, lead, room(mistake), is_goal));
    match plans.map(|plan| plan.len()).min() {
        Some(moves) if mistake == "16-bits" => (moves as u16).to_string(),
        Some(moves) if mistake == "blank-lines" => format!("{moves}\n"),
        Some(moves) => moves.to_string(),
        None => "-1".into(),
    }
}

pub fn poj3414(case: &[usize], mistake: &str) -> String {
    assert!(case[2] <= case[0].max(case[1]), "the target fits a jug");
    let is_goal = |levels: Levels| levels.contains(&case[2]);
    let Some(mut plan) = search(case, mistake, is_goal) else {
        return if mistake == "capital" { "Impossible" } else { "impossible" }.into();
    };
    if mistake == "backwards" {
        plan.reverse();
    }
    let plan = plan.iter().map(|&action| format!("\n{}", POJ[action]));
    let plan = format!("{}{}", plan.len(), plan.collect::<String>());
    if mistake == "from-zero" { plan.replace("(1", "(0") } else { plan }
}

pub fn uva571(case: &[usize], mistake: &str) -> String {
    assert!(case[0].max(case[2]) <= case[1], "B is the larger jug, and the target fits it");
    let is_goal = |levels: Levels| match mistake {
        "either-jug" => levels.contains(&case[2]),
        "total" => levels[0] + levels[1] == case[2],
        _ => levels[1] == case[2],
    };
    // The judge takes any plan, so most solutions follow the first loop, however long.
    // The sizes are coprime, so only a lack of room leaves it with none.
    let mut plan = one_loop(case, 0, room(mistake), is_goal).unwrap_or_default();
    match mistake {
        "forgets-to-empty" => plan.retain(|&action| UVA[action] != "empty B"),
        "wasteful" => plan.insert(0, 1),
        _ => {}
    }
    let plan: String = plan.iter().map(|&action| format!("{}\n", UVA[action])).collect();
    (if mistake == "lower-case" { plan.to_lowercase() } else { plan }) + "success"
}
