use jugs_core::{Puzzle, Reached, Survey};
use proptest::prelude::*;

use crate::naive::{seeded, setups};

fn amounts(puzzle: &Puzzle) -> Vec<Reached> {
    puzzle.amounts(jugs_core::unwatched).unwrap()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn each_amount_costs_what_a_naive_search_finds(setup in setups()) {
        prop_assert_eq!(amounts(&setup.puzzle()), setup.amounts(&setup.ways()));
    }

    #[test]
    fn a_survey_has_the_same_amounts(jugs in [1..=255_u8, 1..=255, 1..=255]) {
        let mut surveyed = Survey::default().fill(jugs).to_vec();
        surveyed.dedup();
        prop_assert_eq!(surveyed, amounts(&Puzzle::fill(jugs.map(u64::from), 0).unwrap()));
    }
}
