use std::ops::ControlFlow;

use jugs_core::{BestPlans, Goal, Measure, Puzzle};
use proptest::prelude::*;

use crate::naive::{seeded, setups, steps};

fn best_plans(puzzle: &Puzzle) -> BestPlans {
    puzzle.best_plans(|_| ControlFlow::Continue(())).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_best_plans_are_those_of_a_naive_search(setup in setups()) {
        const MOST: usize = 200;
        let (ways, plans) = (setup.ways(), best_plans(&setup.puzzle()));
        let expected = setup.best_plans(&ways);
        prop_assert_eq!(u128::from(plans.total()), expected.count);
        let listed = Vec::from_iter(plans.take(MOST).map(|plan| steps(&plan.unwrap())));
        prop_assert_eq!(listed, expected.list(MOST));
    }
}

#[test]
fn plans_are_counted_without_being_listed() {
    for measure in [Measure::Pours, Measure::Litres] {
        let fill_all = Puzzle::with_tap(&[1; 16], Goal::Total(16)).unwrap().minimize(measure);
        assert_eq!(best_plans(&fill_all).total(), (1..=16).product());
    }
}

#[test]
fn the_count_saturates_and_plans_are_still_listed() {
    // Each of the 100 litres can come through either small jug.
    let puzzle = Puzzle::with_tap(&[1, 1, 1000], Goal::Amount(100)).unwrap();
    let plans = best_plans(&puzzle);
    assert_eq!(plans.total(), u64::MAX);
    let listed: Vec<_> = plans.take(50).map(Result::unwrap).collect();
    assert_eq!(listed.len(), 50);
    for (index, plan) in listed.iter().enumerate() {
        assert_eq!((plan.pours(), plan.end()[2]), (200, 100));
        assert!(!listed[..index].contains(plan));
    }
}
