//! The kit through its public calls, against the live solver and known answers.

mod forms;
mod game;
mod grade;
mod homework;
mod json;
mod pictures;
mod read;
mod replay;
mod scores;
mod solve;
mod text;

use jugs_kit::{Answer, Goal, Measure, Puzzle, Request};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn puzzle(json: &str) -> Puzzle {
    json.parse::<Request>().unwrap().puzzle
}

fn answer(json: &str) -> Answer {
    jugs_kit::solve(&puzzle(json)).unwrap()
}

const DIE_HARD: &str = r#"{"jugs":[3,5],"tap":true,"target":4}"#;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

#[derive(Clone, Debug)]
struct Jug {
    size: u64,
    start: u64,
    goal: Option<u64>,
    avoided: u64,
}

/// Small puzzles of every kind. Many start with empty or full jugs, as the formulas need.
fn puzzles() -> impl Strategy<Value = Puzzle> {
    let jug = (1..=12_u64).prop_flat_map(|size| {
        let level = prop_oneof![4 => Just(0), 2 => Just(size), 1 => 0..=size];
        (level, prop::option::of(0..=size + 1), 0..=size)
            .prop_map(move |(start, goal, avoided)| Jug { size, start, goal, avoided })
    });
    let jugs = prop_oneof![4 => 2..=3_usize, 1 => 1..=4_usize]
        .prop_flat_map(move |count| prop::collection::vec(jug.clone(), count));
    (jugs, any::<[bool; 2]>(), 0..5, 0..16_u64, 0..8, 0..4).prop_map(
        |(jugs, [tap, litres], kind, target, avoid, drain)| {
            let goal = match kind {
                0 => Goal::Amount(target),
                1 => Goal::Closest(target),
                2 => Goal::Total(target),
                3 => Goal::Levels(jugs.iter().map(|jug| jug.goal).collect()),
                _ => Goal::Halves,
            };
            let make = if tap { Puzzle::with_tap } else { Puzzle::new };
            let mut puzzle =
                make(&jugs.iter().map(|jug| jug.size).collect::<Vec<_>>(), goal).unwrap();
            puzzle = puzzle.start(&jugs.iter().map(|jug| jug.start).collect::<Vec<_>>()).unwrap();
            if avoid == 0 {
                puzzle =
                    puzzle.avoid(&jugs.iter().map(|jug| jug.avoided).collect::<Vec<_>>()).unwrap();
            }
            puzzle.drain(tap != (drain == 0)).minimize(if litres {
                Measure::Litres
            } else {
                Measure::Pours
            })
        },
    )
}
