//! Each kind of call that `verify` checks makes it fail, and name the input, when the two sides differ.

#![cfg(feature = "embedded")]

use anyhow::{Result, ensure};
use jugs::Measure::Pours;
use jugs_core::{Goal, Place, Plan, Puzzle, Survey};
use xtask::verify::{each_set, fill, shortest, split, tap};

#[track_caller]
fn assert_fails(outcome: Result<()>, start: &str) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}

/// The plan that pours from one jug to another, move by move.
fn plan_of(puzzle: &Puzzle, pours: &[[usize; 2]]) -> Plan {
    let mut game = puzzle.clone();
    let pour = |&[from, to]: &[usize; 2]| game.pour(Place::Jug(from), Place::Jug(to)).unwrap();
    puzzle.plan_of(&Vec::from_iter(pours.iter().map(pour))).unwrap()
}

#[test]
fn every_set_is_visited_and_one_difference_fails() {
    let weigh = |[a, b, c]: [u8; 3]| Ok(u64::from(a * b * c));
    assert_eq!(each_set("", 4, weigh).unwrap(), 1000);

    let differ = |jugs: [u8; 2]| {
        ensure!(jugs != [4, 3], "{jugs:?}");
        Ok(1)
    };
    assert_eq!(each_set("", 4, differ).unwrap_err().to_string(), "[4, 3]");
}

#[test]
fn each_call_of_fill_is_compared_at_every_target() {
    let jugs = [96, 97, 200];
    let solved = Survey::default().fill(jugs);
    let calls = ["fill", "fill_batch", "baseline", "fill_plan", "amounts"];
    for (check, call) in fill::CHECKS.into_iter().zip(calls) {
        check(jugs, &solved).unwrap();
        for target in [0, 62, 200] {
            let mut other = solved;
            other[target].poured += 1;
            let input = format!("FillCase {{ jugs: [96, 97, 200], target: {target} }}");
            assert_fails(check(jugs, &other), &format!("{call} of {input}"));
        }
    }
}

#[test]
fn a_plan_of_another_length_or_a_list_with_other_amounts_fails() {
    let [.., plans, amounts] = fill::CHECKS;
    let jugs = [2, 4, 9];
    let solved = Survey::default().fill(jugs);
    let mut longer = solved;
    longer[5].pours += 1;
    assert_fails(plans(jugs, &longer), "fill_plan of FillCase { jugs: [2, 4, 9], target: 5 }");

    let mut one_more = solved;
    one_more[6].amount = 6;
    assert_fails(amounts(jugs, &one_more), "amounts of FillCase { jugs: [2, 4, 9], target: 6 }");
    let mut one_fewer = solved;
    one_fewer[0].amount = 1;
    assert_fails(amounts(jugs, &one_fewer), "amounts of [2, 4, 9]");
}

#[test]
fn each_call_of_split_is_compared() {
    let puzzle = Puzzle::split([4, 1, 3]).unwrap();
    split::check([4, 1, 3], puzzle.solve().unwrap().as_ref()).unwrap();
    assert_fails(split::check([4, 1, 3], None), "split of [4, 1, 3]");
    let other_litres = plan_of(&puzzle, &[[0, 1], [1, 2], [0, 1]]);
    assert_fails(split::check([4, 1, 3], Some(&other_litres)), "split_plan of [4, 1, 3]");
}

#[test]
fn each_call_by_the_fewest_moves_is_compared() {
    let jugs = [2, 4, 8];
    let puzzle = Puzzle::fill(jugs, 0).unwrap();
    let check = |target, pours| shortest::check_plan(jugs, target, &plan_of(&puzzle, pours));
    check(4, &[[2, 1]]).unwrap();
    assert_fails(check(4, &[[2, 0], [2, 1]]), "fewest_pours of ([2, 4, 8], 4)");
    assert_fails(check(5, &[[2, 0]]), "shortest_plan of ([2, 4, 8], 5) gives Some(4)");
    assert_fails(check(5, &[[2, 0], [2, 1]]), "shortest_plan of ([2, 4, 8], 5) gives Cost");

    shortest::check_states(jugs, &puzzle).unwrap();
    assert_fails(shortest::check_states([3, 5, 8], &puzzle), "reachable_states of [3, 5, 8]");
}

#[test]
fn each_call_beside_a_tap_is_compared() {
    let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(4)).unwrap();
    tap::check_pours([3, 5], 4, &puzzle).unwrap();
    assert_fails(tap::check_pours([3, 5], 2, &puzzle), "tap::fewest_pours of ([3, 5], 2)");
    tap::check_states([3, 5], [0, 0], &puzzle).unwrap();
    let other_start = tap::check_states([3, 5], [1, 1], &puzzle);
    assert_fails(other_start, "tap::reachable_states of ([3, 5], [1, 1])");
    tap::check_plan(&puzzle, jugs::tap::Goal::Amount(4), Pours).unwrap();
    let other_cost = tap::check_plan(&puzzle, jugs::tap::Goal::Amount(2), Pours);
    assert_fails(other_cost, "tap::plan of ([3, 5], [0, 0], Amount(2), Pours)");

    // Filling the first jug costs as much as the solver's plan, which fills the second.
    let first_full = jugs::tap::Goal::Levels([Some(3), Some(0)]);
    let puzzle = Puzzle::with_tap(&[3, 3], Goal::Levels(vec![Some(0), Some(3)])).unwrap();
    assert_fails(tap::check_plan(&puzzle, first_full, Pours), "the last step of ([3, 3], [0, 0]");
    let barred = puzzle.avoid(&[3, 0]).unwrap();
    assert_fails(tap::check_plan(&barred, first_full, Pours), "a step of ([3, 3], [0, 0]");
}
