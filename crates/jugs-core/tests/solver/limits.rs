use std::ops::ControlFlow;

use jugs_core::{Error, Goal, Measure, Puzzle};
use proptest::prelude::*;

use crate::naive::{Setup, seeded, setups};
use crate::search;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_limit_of_just_the_reachable_states_is_enough(setup in setups()) {
        let setup = Setup { goal: Goal::Amount(u64::MAX), ..setup };
        let states = setup.ways().len() as u64;
        prop_assert_eq!(search(&setup.puzzle().max_states(states)).map(|outcome| outcome.state_count()), Ok(states));
        let all_within = |limit| {
            let (puzzle, watch) = (setup.puzzle().max_states(limit), |_| ControlFlow::Continue(()));
            [puzzle.amounts(watch).err(), puzzle.search(watch).err(), puzzle.explore(u64::MAX).err()]
        };
        prop_assert_eq!(all_within(states), [None, None, None]);
        if let limit @ 1.. = states - 1 {
            prop_assert_eq!(all_within(limit), [(); 3].map(|()| Some(Error::TooManyStates { limit })));
            prop_assert_eq!(setup.puzzle().max_states(limit).solve(), Err(Error::TooManyStates { limit }));
        }
    }
}

#[test]
fn a_search_that_is_too_large_is_an_error_and_never_an_answer() {
    for goal in [Goal::Amount(5_001), Goal::Closest(5_001), Goal::Amount(u64::MAX)] {
        let puzzle = Puzzle::with_tap(&[10_000, 10_001], goal).unwrap().max_states(1000);
        assert_eq!(puzzle.solve(), Err(Error::TooManyStates { limit: 1000 }));
    }
}

#[test]
fn a_watcher_hears_the_states_grow_and_can_stop_the_search() {
    for measure in [Measure::Pours, Measure::Litres] {
        let puzzle =
            Puzzle::with_tap(&[101, 131, 151], Goal::Amount(152)).unwrap().minimize(measure);
        let mut heard = Vec::new();
        let outcome = puzzle.search(|states| {
            heard.push(states);
            ControlFlow::Continue(())
        });
        let surface = 102 * 132 * 152 - 100 * 130 * 150;
        assert_eq!(outcome.unwrap().state_count(), surface);
        assert!(
            heard.len() > 2 && heard.is_sorted() && heard[0] < heard[heard.len() - 1],
            "{heard:?}"
        );
        assert!(heard.iter().all(|&states| states <= surface));
        assert_eq!(puzzle.amounts(|_| ControlFlow::Break(())), Err(Error::Stopped));
        assert_eq!(puzzle.search(|_| ControlFlow::Break(())).err(), Some(Error::Stopped));
    }
}

#[test]
fn many_states_can_be_avoided() {
    const SIZE: u64 = 200_000;
    let mut puzzle = Puzzle::with_tap(&[1, SIZE], Goal::Amount(SIZE + 1)).unwrap();
    for level in SIZE / 2..=SIZE {
        puzzle = puzzle.avoid(&[0, level]).unwrap().avoid(&[0, SIZE]).unwrap();
    }
    assert_eq!(puzzle.avoided().len() as u64, SIZE / 2 + 1);
    // Either level of the small jug with less than half in the large, and both full.
    assert_eq!(search(&puzzle).unwrap().state_count(), SIZE + 1);
}
