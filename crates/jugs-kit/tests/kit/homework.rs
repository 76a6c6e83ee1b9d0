//! Counts, graphs, amounts and arithmetic, against a plain search that shares nothing with ours.

use std::collections::{BTreeMap, BTreeSet};

use jugs_kit::{Goal, Measure, Place, PlanCount, Puzzle, amounts, best_plans, solve, unwatched};
use proptest::prelude::*;

use crate::{DIE_HARD, answer, puzzle, puzzles, seeded};

type State = Vec<u64>;

/// Where each move leads, and what it pours.
fn successors(puzzle: &Puzzle, state: &State) -> Vec<(State, u64)> {
    let mut all = Vec::new();
    for (jug, &size) in puzzle.sizes().iter().enumerate() {
        let with = |level| [&state[..jug], &[level], &state[jug + 1..]].concat();
        all.extend(puzzle.has_tap().then(|| (with(size), size - state[jug])));
        all.extend(puzzle.has_drain().then(|| (with(0), state[jug])));
        for source in (0..state.len()).filter(|&source| source != jug) {
            let litres = state[source].min(size - state[jug]);
            let mut after = with(state[jug] + litres);
            after[source] -= litres;
            all.push((after, litres));
        }
    }
    all.retain(|(after, litres)| *litres > 0 && !puzzle.avoided().contains(after));
    all
}

/// The best ways to a state.
#[derive(Clone, Copy)]
struct Ways {
    /// The least by the puzzle's measure, and then by the other.
    cost: [u64; 2],
    /// How many are best by the puzzle's measure alone.
    count: u64,
}

/// Dijkstra's algorithm.
fn ways(puzzle: &Puzzle) -> BTreeMap<State, Ways> {
    let mut open = BTreeMap::from([(puzzle.levels().to_vec(), Ways { cost: [0, 0], count: 1 })]);
    let mut done = BTreeMap::new();
    while let Some(state) = open.iter().min_by_key(|it| it.1.cost).map(|it| it.0.clone()) {
        let Ways { cost, count } = open.remove(&state).unwrap();
        done.insert(state.clone(), Ways { cost, count });
        for (after, litres) in
            successors(puzzle, &state).into_iter().filter(|it| !done.contains_key(&it.0))
        {
            let price = if puzzle.measure() == Measure::Pours { [1, litres] } else { [litres, 1] };
            let cost = [cost[0] + price[0], cost[1] + price[1]];
            let known = open.entry(after).or_insert(Ways { cost, count: 0 });
            if cost[0] <= known.cost[0] {
                known.count = count + if cost[0] == known.cost[0] { known.count } else { 0 };
                known.cost = known.cost.min(cost);
            }
        }
    }
    done
}

fn goals<'a>(puzzle: &Puzzle, ways: &'a BTreeMap<State, Ways>) -> BTreeSet<&'a State> {
    let water: u64 = puzzle.levels().iter().sum();
    let closest = |target| ways.keys().flatten().filter(|&&level| level <= target).max();
    let is_goal = |state: &&State| match *puzzle.goal() {
        Goal::Amount(target) => state.contains(&target),
        Goal::Closest(target) => closest(target).is_some_and(|best| state.contains(best)),
        Goal::Total(total) => state.iter().sum::<u64>() == total,
        Goal::Levels(ref goal) => {
            goal.iter().zip(*state).all(|(goal, &it)| goal.unwrap_or(it) == it)
        }
        Goal::Halves => water > 0 && state.iter().filter(|&&level| 2 * level == water).count() >= 2,
    };
    ways.keys().filter(is_goal).collect()
}

fn states_in(line: &str) -> Vec<State> {
    let names = line.split('[').next().filter(|it| it.starts_with('"')).unwrap_or("");
    let names = names.split('"').skip(1).step_by(2);
    names.map(|name| name.split(',').map(|level| level.parse().unwrap()).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn the_best_plans_are_counted_and_each_is_listed_once(puzzle in puzzles()) {
        let ways = ways(&puzzle);
        let ends: Vec<Ways> = goals(&puzzle, &ways).into_iter().map(|state| ways[state]).collect();
        let par = ends.iter().map(|end| end.cost[0]).min();
        let count: u64 = ends.iter().filter(|end| Some(end.cost[0]) == par).map(|end| end.count).sum();

        let plans = best_plans(&puzzle, 20, unwatched).unwrap();
        prop_assert_eq!(plans.answer.to_string(), solve(&puzzle).unwrap().to_string());
        prop_assert_eq!(plans.count, PlanCount::Exactly(count));
        let moves = |plan: &jugs_kit::Solution| serde_json::to_string(plan).unwrap();
        let listed: BTreeSet<String> = plans.listed.iter().map(moves).collect();
        prop_assert_eq!(listed.len() as u64, count.min(20));
        let answer = solve(&puzzle).unwrap();
        prop_assert!(listed.iter().all(|plan| answer.grade(plan).score == 1.0));
    }

    #[test]
    fn each_amount_has_the_cost_of_its_best_plan(puzzle in puzzles()) {
        let mut expected = BTreeMap::new();
        for (state, Ways { cost, .. }) in ways(&puzzle) {
            for level in state {
                let least = expected.entry(level).or_insert(cost);
                *least = cost.min(*least);
            }
        }
        let found = amounts(&puzzle, unwatched).unwrap().list.into_iter().map(|it| {
            let (moves, litres) = (it.pours, it.poured as u64);
            (it.amount, if puzzle.measure() == Measure::Pours { [moves, litres] } else { [litres, moves] })
        });
        prop_assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
    }

    #[test]
    fn a_graph_has_every_state_in_its_row_and_every_move(puzzle in puzzles()) {
        let answer = solve(&puzzle).unwrap();
        let dot = answer.graph().unwrap().to_string();
        let ways = ways(&puzzle.clone().minimize(Measure::Pours));
        let (mut rows, mut marked, mut edges, mut row) = (BTreeMap::new(), BTreeSet::new(), Vec::new(), 0);
        for line in dot.lines().map(str::trim) {
            row += u64::from(line == "}");
            match &states_in(line)[..] {
                [state] => {
                    rows.insert(state.clone(), row);
                    marked.extend(line.contains("peripheries=2").then(|| state.clone()));
                }
                [from, to] => edges.push((from.clone(), to.clone())),
                _ => {}
            }
        }
        edges.sort();
        let from = |state: &State| successors(&puzzle, state).into_iter().map(|it| (state.clone(), it.0)).collect::<BTreeSet<_>>();
        prop_assert_eq!(edges, Vec::from_iter(ways.keys().flat_map(from)));
        prop_assert_eq!(rows, ways.iter().map(|(state, ways)| (state.clone(), ways.cost[0])).collect());
        prop_assert_eq!(BTreeSet::from_iter(&marked), goals(&puzzle, &ways));
        prop_assert_eq!(dot.matches("penwidth").count() as u64, answer.solution().map_or(0, |it| it.pours()));
    }
}

#[test]
fn past_a_quintillion_plans_the_count_says_more_than() {
    // Each of forty litres can come by any of four jugs.
    let json = r#"{"jugs":[1,1,1,1,90],"start":[0,0,0,0,0],"tap":true,"goal":[0,0,0,0,40]}"#;
    let plans = best_plans(&puzzle(json), 2, unwatched).unwrap();
    assert_eq!((plans.count, plans.listed.len()), (PlanCount::AboveLimit, 2));
    let text = answer(json).text().plans(Some(&plans)).to_string();
    assert!(text.contains("There are more than 10^18 best plans."));
}

#[test]
fn a_graph_has_at_most_ten_thousand_states() {
    // Two jugs and a tap have twice as many states as litres.
    let graph = |size: u64| {
        answer(&format!(r#"{{"jugs":[1,{size}],"tap":true,"target":1}}"#)).graph().is_ok()
    };
    assert_eq!((graph(4_999), graph(5_000)), (true, false));
}

#[test]
fn the_arithmetic_counts_the_plans_own_moves() {
    let numbers =
        (1..=13).flat_map(|a| (1..=13).flat_map(move |b| (1..=13).map(move |c| [a, b, c])));
    for ([a, b, target], kind) in numbers.flat_map(|it| (0..4).map(move |kind| (it, kind))) {
        let measure = if kind < 2 { Measure::Pours } else { Measure::Litres };
        let puzzle = Puzzle::with_tap(&[a, b], Goal::Amount(target)).unwrap();
        let answer = solve(&puzzle.minimize(measure).drain(kind % 2 == 0)).unwrap();
        let Some(plan) = answer.solution() else { continue };

        let first = plan.step(0).unwrap().pour.to;
        let [filled, other] = if first == Place::Jug(0) { [0, 1] } else { [1, 0] };
        let fills = plan.steps().filter(|it| it.pour.from == Place::Tap).count() as u64;
        let fills_other =
            |it: &jugs_kit::Step| it.pour.from == first && it.levels[other] == [a, b][other];
        let set_aside = plan.steps().filter(fills_other).count() as u64;
        let (filled, other) = ([a, b][filled], [a, b][other]);
        assert_eq!(target, fills * filled - set_aside * other);
        let less =
            if set_aside > 0 { format!(" − {set_aside} × {other}") } else { String::new() };
        assert_eq!(plan.arithmetic(), Some(format!("{target} = {fills} × {filled}{less}")));
    }
    let huge = answer(r#"{"jugs":[999999999999999999,1000000000000000000],"tap":true,"target":7}"#);
    let sum = huge.solution().unwrap().arithmetic().unwrap();
    assert_eq!(sum, "7 = 7 × 1000000000000000000 − 7 × 999999999999999999");
    assert_eq!(answer(r#"{"jugs":[3,5],"target":2}"#).solution().unwrap().arithmetic(), None);
}

#[test]
fn the_unit_is_in_every_sentence_table_and_picture_and_stored_only_when_chosen() {
    let in_gallons = answer(&DIE_HARD.replace('}', r#","unit":"gallons","minimize":"litres"}"#));
    let puzzle = in_gallons.puzzle();
    for shown in [
        in_gallons.to_string(),
        in_gallons.slide().to_string(),
        in_gallons.graph().unwrap().to_string(),
        in_gallons.grade("no solution").to_string(),
        amounts(puzzle, unwatched).unwrap().to_string(),
        jugs_kit::prompt(puzzle),
    ] {
        assert!(shown.contains("gallons") && !shown.contains("litre"), "{shown}");
    }
    assert!(serde_json::to_string(&in_gallons).unwrap().contains(r#""to":1,"litres":5}"#));
    let spelt_out = answer(&DIE_HARD.replace('}', r#","unit":"litres","drain":true}"#));
    assert_eq!(
        serde_json::to_value(spelt_out).unwrap(),
        serde_json::to_value(answer(DIE_HARD)).unwrap()
    );
}

#[test]
fn a_target_that_only_all_the_jugs_can_hold_may_be_a_total() {
    let total = |target| answer(&DIE_HARD.replace('4', target)).as_a_total();
    assert_eq!(total("8"), Some(puzzle(r#"{"jugs":[3,5],"tap":true,"total":8}"#)));
    assert_eq!((total("9"), total("4")), (None, None));
}

#[test]
fn plans_that_pour_different_amounts_are_announced_by_par_alone() {
    let plans =
        best_plans(&puzzle(r#"{"jugs":[4,3],"tap":true,"goal":[2,null]}"#), 5, unwatched).unwrap();
    let text = plans.answer.text().plans(Some(&plans)).to_string();
    assert_eq!(Vec::from_iter(plans.listed.iter().map(|plan| plan.poured())), [17, 16]);
    assert!(text.contains("Reaching the goal takes 6 moves.\nThere are 2 best plans."), "{text}");
}

#[test]
fn a_large_graph_places_its_states_apart_and_leaves_graphviz_no_layout() {
    let graph = |json| answer(json).graph().unwrap().to_string();
    assert!(!graph(DIE_HARD).contains("layout"));
    let large = graph(r#"{"jugs":[31,47],"tap":true,"target":1}"#);
    assert!(large.contains("layout=nop"));
    let places = large.split("pos=\"").skip(1).map(|rest| rest.split('"').next());
    assert_eq!(BTreeSet::from_iter(places).len(), 156);
}
