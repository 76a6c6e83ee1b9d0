use std::collections::BTreeMap;

use jugs_core::{Measure, Puzzle, Reached, Survey};
use proptest::prelude::*;

use crate::naive::{seeded, setups};

fn amounts(puzzle: &Puzzle) -> Vec<Reached> {
    puzzle.amounts(jugs_core::unwatched).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn each_amount_costs_what_a_naive_search_finds(setup in setups()) {
        let mut least = BTreeMap::new();
        for (levels, way) in setup.ways() {
            for amount in levels {
                let known = least.entry(amount).or_insert(way.cost);
                *known = way.cost.min(*known);
            }
        }
        let expected = least.into_iter().map(|(amount, [first, second])| match setup.measure {
            Measure::Pours => Reached { amount, pours: first as u64, poured: second },
            Measure::Litres => Reached { amount, pours: second as u64, poured: first },
        });
        prop_assert_eq!(amounts(&setup.puzzle()), Vec::from_iter(expected));
    }

    #[test]
    fn a_survey_has_the_same_amounts(jugs in [1..=255_u8, 1..=255, 1..=255]) {
        let mut surveyed = Survey::default().fill(jugs).to_vec();
        surveyed.dedup();
        prop_assert_eq!(surveyed, amounts(&Puzzle::fill(jugs.map(u64::from), 0).unwrap()));
    }
}
