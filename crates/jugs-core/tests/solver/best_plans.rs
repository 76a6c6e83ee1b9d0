use jugs_core::{Goal, Measure, Puzzle};
use proptest::prelude::*;

use crate::naive::{seeded, setups, steps};
use crate::search;

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_best_plans_are_those_of_a_naive_search(setup in setups()) {
        const MOST: usize = 200;
        let (ways, mut outcome) = (setup.ways(), search(&setup.puzzle()).unwrap());
        let expected = setup.best_plans(&ways);
        prop_assert_eq!(u128::from(outcome.plan_count()), expected.count);
        let listed = Vec::from_iter(outcome.plans().take(MOST).map(|plan| steps(&plan.unwrap())));
        prop_assert_eq!(listed, expected.list(MOST));
        prop_assert_eq!(outcome.best_plan().unwrap().as_ref().map(steps), setup.best(&ways));
    }
}

#[test]
fn plans_are_counted_without_being_listed() {
    for measure in [Measure::Pours, Measure::Litres] {
        let fill_all = Puzzle::with_tap(&[1; 16], Goal::Total(16)).unwrap().minimize(measure);
        assert_eq!(search(&fill_all).unwrap().plan_count(), (1..=16).product());
    }
}

#[test]
fn the_count_saturates_and_plans_are_still_listed() {
    // Each of the 100 litres can come through either small jug.
    let puzzle = Puzzle::with_tap(&[1, 1, 1000], Goal::Amount(100)).unwrap();
    let mut outcome = search(&puzzle).unwrap();
    assert_eq!(outcome.plan_count(), u64::MAX);
    let listed: Vec<_> = outcome.plans().take(50).map(Result::unwrap).collect();
    assert_eq!(listed.len(), 50);
    for (index, plan) in listed.iter().enumerate() {
        assert_eq!((plan.pours(), plan.end()[2]), (200, 100));
        assert!(!listed[..index].contains(plan));
    }
}
