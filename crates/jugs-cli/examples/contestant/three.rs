//! The problems of three jugs.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};

use crate::room;

type Levels = [usize; 3];

/// Each move's litres and the levels after it.
fn pours(sizes: Levels, levels: Levels) -> impl Iterator<Item = (usize, Levels)> {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    pairs.into_iter().filter_map(move |(from, to)| {
        let litres = levels[from].min(sizes[to] - levels[to]);
        let mut after = levels;
        after[from] -= litres;
        after[to] += litres;
        (litres > 0).then_some((litres, after))
    })
}

/// Notes in `litres` what each amount costs.
fn search(sizes: Levels, mistake: &str, litres: &mut HashMap<usize, usize>) {
    let start = [0, 0, sizes[2]];
    let (mut queue, mut done) = (BinaryHeap::from([Reverse((0, 0, start))]), HashSet::new());
    let mut last_cost = HashMap::from([(start, 0)]);
    while let Some(Reverse((rank, cost, levels))) = queue.pop() {
        if done.len() == room(mistake) || !done.insert(levels) {
            continue;
        }
        let cost = if mistake == "overwritten-cost" { last_cost[&levels] } else { cost };
        for level in levels.into_iter().filter(|&level| mistake != "small-array" || level < 200) {
            litres.entry(level).or_insert(cost);
        }
        for (poured, after) in pours(sizes, levels) {
            last_cost.insert(after, cost + poured);
            let rank = if mistake == "fewest-pours" { rank + 1 } else { cost + poured };
            queue.push(Reverse((rank, cost + poured, after)));
        }
    }
}

pub fn fill(case: &[usize], mistake: &str, litres: &mut HashMap<usize, usize>) -> String {
    let (sizes, target) = ([case[0], case[1], case[2]], case[3]);
    if mistake != "leftover-state" {
        litres.clear();
    }
    search(sizes, mistake, litres);
    match (0..=target).rev().find(|amount| litres.contains_key(amount)) {
        Some(amount) if mistake == "no-fall-back" && amount < target.min(sizes[2]) => "0 0".into(),
        _ if mistake == "high-target" && target > sizes[2] => format!("0 {target}"),
        Some(amount) => format!("{} {amount}", litres[&amount]),
        None => unreachable!("an empty jug holds 0"),
    }
}

pub fn split(case: &[usize], mistake: &str) -> String {
    let (sizes, start) = ([case[0], case[1], case[2]], [case[0], 0, 0]);
    if mistake == "gcd-formula" {
        let divides_both = |n: &usize| sizes[1].is_multiple_of(*n) && sizes[2].is_multiple_of(*n);
        let units = sizes[0] / (1..=sizes[1]).rfind(divides_both).unwrap_or(1);
        return if units % 2 == 1 { "NO".into() } else { units.saturating_sub(1).to_string() };
    }
    assert!(mistake == "any-cups" || sizes[0] == sizes[1] + sizes[2], "the judge sends S = N + M");
    let (mut queue, mut seen) = (VecDeque::from([(0, start)]), HashSet::from([start]));
    while let Some((count, levels)) = queue.pop_front() {
        let halves = levels.iter().filter(|&&level| 2 * level == sizes[0]).count();
        if halves >= if mistake == "one-half" { 1 } else { 2 } {
            return count.to_string();
        }
        for (_, after) in pours(sizes, levels) {
            if seen.len() < room(mistake) && seen.insert(after) {
                queue.push_back((count + 1, after));
            }
        }
    }
    "NO".into()
}

pub fn boj2251(case: &[usize], mistake: &str) -> String {
    let (sizes, start) = ([case[0], case[1], case[2]], [0, 0, case[2]]);
    let (mut stack, mut seen) = (vec![start], BTreeSet::from([start]));
    while let Some(levels) = stack.pop() {
        for (_, after) in pours(sizes, levels) {
            if seen.len() < room(mistake) && seen.insert(after) {
                stack.push(after);
            }
        }
    }
    let counts = |&&[a, b, c]: &&Levels| match mistake {
        "any-a" => true,
        "b-empty" => b == 0,
        "no-zero" => a == 0 && c > 0,
        "small-array" => a == 0 && c < 200,
        _ => a == 0,
    };
    let amounts: BTreeSet<_> = seen.iter().filter(counts).map(|levels| levels[2]).collect();
    let mut amounts: Vec<_> = amounts.iter().map(usize::to_string).collect();
    if mistake == "sorted-as-text" {
        amounts.sort();
    }
    amounts.join(" ")
}
