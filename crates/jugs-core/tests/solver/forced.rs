//! No answer depends on a space or a short cut.
//!
//! For a long run on fresh seeds, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

use jugs_core::{Forced, Goal, Measure, Puzzle, SpaceKind, unwatched};
use proptest::prelude::*;

use crate::naive::{Setup, seeded, setups_at, steps};
use crate::search;

const MOST_PLANS: usize = 20;

/// Each space that can serve a puzzle, with each short cut left out, cut short and taken whole.
fn every_way(setup: &Setup, few: u32) -> Vec<Forced> {
    let jugs = setup.sizes.len();
    let is_closed = !setup.tap && !setup.drain;
    let spaces = [
        (SpaceKind::Perimeter, jugs == 2 || jugs == 3 && is_closed),
        (SpaceKind::Grid, true),
        (SpaceKind::Faces, jugs <= 5),
        (SpaceKind::Hashed, true),
    ];
    let mut ways = Vec::new();
    for (space, _) in spaces.into_iter().filter(|&(_, serves)| serves) {
        let plain = Forced { space: Some(space), ..Forced::default() };
        ways.extend(
            [0, few, u32::MAX].map(|budget| Forced { predecessors: Some(budget), ..plain }),
        );
        ways.push(Forced { first_try: Some(few), ..plain });
        ways.push(Forced { slack: Some(few % 4), predecessors: Some(u32::MAX), ..plain });
    }
    ways
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_space_and_short_cut_agrees_with_the_naive_search(
        setup in setups_at(vec![1, 1, 3]),
        few in 0..60_u32,
        pick: Option<prop::sample::Index>,
    ) {
        // Few random goals are far away, so half are moved to some state that can be reached.
        let ways = setup.ways();
        let setup = match pick {
            Some(pick) => setup.aimed_at(ways.keys().nth(pick.index(ways.len())).unwrap()),
            None => setup,
        };
        let best = setup.best(&ways);
        let plans = setup.best_plans(&ways);
        let listed = plans.list(MOST_PLANS);
        let amounts = setup.amounts(&ways);

        for forced in every_way(&setup, few) {
            let puzzle = setup.puzzle().force(forced);
            let mut outcome = search(&puzzle).unwrap();
            prop_assert_eq!(u128::from(outcome.plan_count()), plans.count, "{:?}", forced);
            let found = outcome.plans().take(MOST_PLANS).map(|plan| steps(&plan.unwrap()));
            prop_assert_eq!(&Vec::from_iter(found), &listed, "{:?}", forced);
            if best.is_none() {
                prop_assert_eq!(outcome.state_count(), ways.len() as u64, "{:?}", forced);
            }
            let found = outcome.best_plan().unwrap().as_ref().map(steps);
            prop_assert_eq!(&found, &best, "{:?}", forced);
            prop_assert_eq!(&puzzle.amounts(unwatched).unwrap(), &amounts, "{:?}", forced);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn exploring_gives_the_same_plans_every_way(setup in setups_at(vec![1]), few in 0..60_u32) {
        let setup = Setup { measure: Measure::Pours, ..setup };
        let ways = setup.ways();
        let to = |amount| Setup { goal: Goal::Amount(amount), ..setup.clone() }.best(&ways);
        let expected = Vec::from_iter((0..=30).map(to));
        for forced in every_way(&setup, few) {
            let mut explored = setup.puzzle().force(forced).explore(u64::MAX).unwrap();
            let found = (0..=30).map(|amount| explored.plan_to(amount).unwrap().as_ref().map(steps));
            prop_assert_eq!(&Vec::from_iter(found), &expected, "{:?}", forced);
        }
    }
}

#[test]
fn a_jug_larger_than_all_the_water_can_be_drained() {
    let goal = Goal::Levels([0, 3, 4, 8].map(Some).to_vec());
    let puzzle = Puzzle::new(&[38, 12, 12, 13], goal).unwrap().drain(true);
    let plan = puzzle.start(&[27, 0, 0, 0]).unwrap().solve().unwrap();
    assert_eq!(plan.map(|plan| plan.pours()), Some(22));
}
