use std::collections::BTreeMap;

use jugs_core::{Error, Goal, Measure, Puzzle};
use proptest::prelude::*;

use crate::naive::{Setup, seeded, setups, steps};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn exploring_finds_all_within_its_moves(setup in setups(), most_pours in 0..12_u64) {
        let mut explored = setup.puzzle().explore(most_pours).unwrap();
        let setup = Setup { measure: Measure::Pours, ..setup };
        let ways = setup.ways();
        let mut near: Vec<_> = ways.iter().map(|(levels, way)| (way.cost[0] as u64, levels.clone())).collect();
        near.retain(|&(pours, _)| pours <= most_pours);
        near.sort();
        prop_assert!(explored.states().eq(near.iter().map(|(_, levels)| levels.clone())));
        let by_distance = near.chunk_by(|x, y| x.0 == y.0).map(|far| Vec::from_iter(far.iter().map(|it| it.1.clone())));
        prop_assert!(explored.states_by_distance().eq(by_distance));
        prop_assert_eq!(explored.state_count(), near.len() as u64);

        let held = near.iter().rev().flat_map(|(pours, levels)| levels.iter().map(|&level| (level, *pours)));
        let fewest: BTreeMap<u64, u64> = held.collect();
        prop_assert!(explored.amounts().iter().eq(fewest.keys()));
        for amount in fewest.keys().flat_map(|amount| [*amount, amount + 1]) {
            prop_assert_eq!(explored.pours_to(amount), fewest.get(&amount).copied());
            let best = Setup { goal: Goal::Amount(amount), ..setup.clone() }.best(&ways);
            prop_assert_eq!(explored.plan_to(amount).unwrap().as_ref().map(steps), best.filter(|_| fewest.contains_key(&amount)));
        }
    }
}

#[test]
fn exploring_keeps_to_the_limit() {
    let puzzle = Puzzle::with_tap(&[1_000, 1_001], Goal::Halves).unwrap();
    assert_eq!(puzzle.explore(u64::MAX).unwrap().amounts().len(), 1_002);
    let puzzle = puzzle.max_states(100);
    assert_eq!(puzzle.explore(u64::MAX).unwrap_err(), Error::TooManyStates { limit: 100 });
    assert_eq!(puzzle.explore(2).unwrap().pours_to(1), Some(2));
}
