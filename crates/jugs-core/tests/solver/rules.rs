use jugs_core::Place::{Drain, Jug, Tap};
use jugs_core::{Error, Goal, Measure, Move, Puzzle, Rule};
use proptest::prelude::*;

use crate::naive::{seeded, setups};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_legal_moves_are_those_of_the_rules(setup in setups()) {
        let expected = setup.moves(&setup.start);
        prop_assert_eq!(setup.puzzle().moves(), Vec::from_iter(expected.iter().map(|legal| legal.0)));

        let places = (0..=setup.sizes.len()).map(Jug).chain([Tap, Drain]);
        for (from, to) in places.clone().flat_map(|from| places.clone().map(move |to| (from, to))) {
            let mut puzzle = setup.puzzle();
            let legal = expected.iter().find(|(pour, _)| (pour.from, pour.to) == (from, to));
            prop_assert_eq!(puzzle.pour(from, to).ok(), legal.map(|legal| legal.0));
            prop_assert_eq!(puzzle.levels(), legal.map_or(&setup.start, |legal| &legal.1));
        }
        for (pour, after) in expected {
            prop_assert_eq!(Move::between(&setup.start, &after), pour);
        }
    }
}

#[test]
fn an_illegal_move_names_the_first_rule_that_it_breaks() {
    let closed = Puzzle::new(&[3, 5], Goal::Halves).unwrap();
    let tap = Puzzle::with_tap(&[3, 5], Goal::Halves).unwrap().start(&[0, 5]).unwrap();
    let tap = tap.avoid(&[3, 2]).unwrap();
    for (puzzle, from, to, rule) in [
        (&closed, Tap, Jug(2), Rule::NoSuchJug),
        (&closed, Jug(2), Jug(2), Rule::NoSuchJug),
        (&closed, Drain, Jug(0), Rule::NoDrain),
        (&closed, Jug(1), Drain, Rule::NoDrain),
        (&tap, Jug(0), Jug(0), Rule::SamePlace),
        (&tap, Jug(0), Tap, Rule::Backwards),
        (&tap, Drain, Jug(1), Rule::Backwards),
        (&tap, Tap, Drain, Rule::Backwards),
        (&tap, Jug(0), Jug(1), Rule::SourceEmpty),
        (&tap, Tap, Jug(1), Rule::DestinationFull),
        (&tap, Jug(1), Jug(0), Rule::Avoided),
    ] {
        assert_eq!(puzzle.clone().pour(from, to), Err(Error::IllegalMove { from, to, rule }));
    }
}

#[test]
fn the_usual_start_goes_by_the_tap() {
    for (tap, start) in [(true, [0, 0, 0]), (false, [0, 5, 0])] {
        let puzzle = Puzzle::usual(&[3, 5, 5], tap, Goal::Halves).unwrap();
        assert_eq!(puzzle.levels(), start);
        assert_eq!([puzzle.has_tap(), puzzle.has_drain()], [tap, tap]);
    }
}

#[test]
fn contradictions_are_refused() {
    let any = || Goal::Amount(1);
    assert_eq!(Puzzle::new(&[], any()), Err(Error::JugCount(0)));
    assert_eq!(Puzzle::new(&[3; 17], any()), Err(Error::JugCount(17)));
    assert_eq!(Puzzle::new(&[3, 0], any()), Err(Error::ZeroJug));
    assert_eq!(
        Puzzle::new(&[3, 5], Goal::Levels(vec![None])),
        Err(Error::LevelCount { list: "goal", levels: 1, jugs: 2 })
    );

    let puzzle = Puzzle::new(&[3, 5], any()).unwrap();
    assert_eq!(
        puzzle.clone().start(&[4, 0]),
        Err(Error::Overfull { list: "start", level: 4, size: 3 })
    );
    assert_eq!(
        puzzle.clone().avoid(&[4, 0]),
        Err(Error::Overfull { list: "avoided state", level: 4, size: 3 })
    );
    assert_eq!(
        puzzle.avoid(&[1]),
        Err(Error::LevelCount { list: "avoided state", levels: 1, jugs: 2 })
    );
}

#[test]
fn measures_are_read_as_people_spell_them() {
    for (measure, names) in
        [(Measure::Pours, ["pours", "Moves"]), (Measure::Litres, ["litres", "LITERS"])]
    {
        assert_eq!(names.map(str::parse), [Ok(measure), Ok(measure)]);
        assert_eq!(measure.to_string(), names[0]);
    }
    assert!("gallons".parse::<Measure>().is_err());
}

#[test]
fn a_puzzle_with_another_goal_or_tap_is_the_one_made_so() {
    let other = Puzzle::new(&[8, 5, 3], Goal::Amount(1)).unwrap();
    assert_eq!(other.clone().with_goal(Goal::Halves), Puzzle::split([8, 5, 3]));
    assert_eq!(
        other.clone().with_goal(Goal::Levels(vec![Some(4)])),
        Err(Error::LevelCount { list: "goal", levels: 1, jugs: 3 })
    );
    let with_tap = Puzzle::with_tap(&[8, 5, 3], Goal::Amount(1)).unwrap().drain(false);
    assert_eq!(Ok(other.tap(true)), with_tap.start(&[8, 0, 0]));
}
