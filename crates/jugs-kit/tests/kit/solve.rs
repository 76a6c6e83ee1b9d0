use std::ops::ControlFlow;

use jugs_kit::{Error, Goal, Puzzle, Reason, solve, solve_watched};
use proptest::prelude::*;

use crate::{answer, puzzle, puzzles, seeded};

proptest! {
    #![proptest_config(seeded(40_000))]

    #[test]
    fn whatever_answers_agrees_with_the_search(puzzle in puzzles()) {
        let searched = puzzle.search(jugs_kit::unwatched).unwrap();
        let (state_count, plan) = (searched.state_count(), searched.best_plan().unwrap());
        let answer = solve(&puzzle).unwrap();
        prop_assert_eq!(
            answer.solution().map(|it| (it.pours(), it.poured())),
            plan.as_ref().map(|plan| (plan.pours(), plan.poured()))
        );
        if let Some(Reason::Exhausted { states }) = answer.reason() {
            prop_assert_eq!(states, state_count);
        }
        if let Some((solution, plan)) = answer.solution().zip(plan) {
            let mut now = puzzle.clone();
            for (index, step) in (0..).zip(solution.steps()) {
                prop_assert_eq!(now.pour(step.pour.from, step.pour.to), Ok(step.pour));
                prop_assert_eq!((now.levels(), Some(step)), (&step.levels[..], solution.step(index)));
            }
            prop_assert_eq!((now.levels(), solution.step(solution.pours())), (&solution.end()[..], None));
            if let &Goal::Closest(target) = puzzle.goal() {
                let best = plan.end().iter().copied().filter(|&level| level <= target).max();
                prop_assert_eq!(solution.amount(), best);
            } else {
                prop_assert!(now.is_solved());
            }
        }
    }
}

/// Fails if the puzzle takes a search.
fn at_once(json: &str) -> jugs_kit::Answer {
    solve(&puzzle(json).max_states(1)).unwrap()
}

#[test]
fn the_formulas_serve_jugs_in_any_order() {
    for (json, pours) in [
        (r#"{"jugs":[1,6000000,5999999],"halves":true}"#, 5_999_999),
        (r#"{"jugs":[5999999,1,6000000],"halves":true}"#, 5_999_999),
        (r#"{"jugs":[8000000000,5000000000,3000000000],"target":4000000000}"#, 6),
        (r#"{"jugs":[3000,99999,5000],"start":[0,8000,0],"target":4000,"minimize":"litres"}"#, 6),
        (r#"{"jugs":[1000000000000000000,1],"tap":true,"target":1000000}"#, 2_000_000),
        (r#"{"jugs":[2,7],"tap":true,"total":9}"#, 2),
        (r#"{"jugs":[9,4],"tap":true,"start":[9,0],"target":3}"#, 7),
    ] {
        assert_eq!(at_once(json).solution().map(|it| it.pours()), Some(pours), "{json}");
    }
    let exercism = answer(r#"{"jugs":[9,4],"tap":true,"start":[9,0],"target":3,"avoid":[[0,4]]}"#);
    assert_eq!(exercism.solution().unwrap().pours(), 15);
}

#[test]
fn plain_reasons_take_no_search_for_any_number_of_jugs() {
    for (keys, reason) in [
        (r#""tap":true,"target":5"#, Reason::MultiplesOf(2)),
        (r#""tap":true,"total":5"#, Reason::MultiplesOf(2)),
        (r#""tap":true,"target":1002"#, Reason::FitsNoJug),
        (r#""tap":true,"total":9000"#, Reason::Overflows),
        (r#""tap":true,"goal":[null,null,null,null,8]"#, Reason::Overflows),
        (r#""tap":true,"goal":[2,2,2,2,2]"#, Reason::NoJugFullOrEmpty),
        (r#""start":[10,0,0,0,0],"target":12"#, Reason::TooLittleWater),
        (r#""goal":[600,600,null,null,null]"#, Reason::TooLittleWater),
        (r#""goal":[0,0,0,0,null]"#, Reason::TooMuchWater),
        (r#""total":998"#, Reason::TooMuchWater),
        (r#""start":[7,0,0,0,0],"halves":true"#, Reason::OddWater),
        (r#""start":[0,0,0,0,0],"halves":true"#, Reason::NoWater),
        (r#""start":[1000,998,2,0,0],"halves":true"#, Reason::HalvesDoNotFit),
        (r#""drain":true,"target":1000,"start":[0,998,0,0,0]"#, Reason::TooLittleWater),
        (r#""tap":true,"drain":false,"start":[10,0,0,0,0],"total":8"#, Reason::TooMuchWater),
    ] {
        let json = format!(r#"{{"jugs":[1000,998,500,62,6],{keys}}}"#);
        assert_eq!(at_once(&json).reason(), Some(reason), "{keys}");
    }
}

#[test]
fn halves_are_of_the_water_at_the_start() {
    let answer = answer(r#"{"jugs":[12,8,5],"start":[12,0,0],"tap":true,"halves":true}"#);
    assert!(answer.headline().starts_with("Splitting 12 into 6 and 6"));
    assert_eq!(answer.solution().unwrap().end().iter().filter(|&&level| level == 6).count(), 2);
}

#[test]
fn halves_by_litres_take_a_search_as_the_reference_says() {
    let json = r#"{"jugs":[6000000,5999999,1],"halves":true,"minimize":"litres"}"#;
    assert_eq!(solve(&puzzle(json).max_states(9)).unwrap_err(), Error::TooManyStates { limit: 9 });
}

#[test]
fn a_solution_hands_out_steps_that_own_it() {
    fn steps(json: &str) -> jugs_kit::Steps {
        answer(json).solution().unwrap().clone().into_iter()
    }
    let mut steps = steps(r#"{"jugs":[1,1000000000000],"tap":true,"target":4000000000}"#);
    assert_eq!(steps.next().unwrap().pour.to_string(), "tap → A");
    assert_eq!(steps.nth(7_999_999_998).unwrap().levels, [0, 4_000_000_000]);
    assert_eq!(steps.next(), None);
}

#[test]
fn a_search_can_be_watched_and_stopped() {
    let puzzle = Puzzle::with_tap(&[53, 71, 89, 97], Goal::Levels([0, 70, 1, 96].map(Some).into()));
    let mut heard = 0;
    let stop = |states| {
        heard = states;
        ControlFlow::Break(())
    };
    assert_eq!(solve_watched(&puzzle.unwrap(), stop).unwrap_err(), Error::Stopped);
    assert!(heard > 0);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_tip_has_a_solution(puzzle in puzzles()) {
        let answer = solve(&puzzle).unwrap();
        let with_a_tap = answer.with_a_tap().map(|solution| solution.puzzle().clone());
        for tip in with_a_tap.into_iter().chain(answer.as_a_total()) {
            prop_assert!(tip.solve().unwrap().is_some(), "{tip:?}");
        }
    }
}

#[test]
fn a_tap_is_suggested_only_where_it_helps() {
    let pours = |json| answer(json).with_a_tap().map(|solution| solution.pours());
    assert_eq!(pours(r#"{"jugs":[3,5],"target":4}"#), Some(6));
    assert_eq!(pours(r#"{"jugs":[3,5],"start":[3,0],"target":4}"#), Some(7));
    assert_eq!(pours(r#"{"jugs":[4,6],"target":5}"#), None);
    assert_eq!(pours(r#"{"jugs":[3,5],"target":2}"#), None);
}

#[test]
fn an_answer_is_recalled_with_no_second_search() {
    let puzzle = Puzzle::with_tap(&[7, 11, 13], Goal::Amount(1)).unwrap();
    let answer = solve(&puzzle).unwrap();
    let sent = serde_json::to_string(&answer.searched()).unwrap();
    let recalled =
        jugs_kit::Answer::recall(&puzzle.max_states(1), serde_json::from_str(&sent).unwrap());
    assert_eq!(recalled.unwrap().to_string(), answer.to_string());
}
