use jugs::{Error, MAX_SIZE};
use jugs_core::Puzzle;
use proptest::prelude::*;

use crate::plans::{replay, replay_sample};
use crate::{Case, cases, seeded, triples};

#[test]
fn known_answers() {
    for (vessels, pours) in [
        ([7, 4, 3], None),
        ([4, 1, 3], Some(3)),
        ([10, 6, 5], Some(1)),
        ([6, 2, 2], None),
        ([100, 1, 100], Some(100)),
        ([100, MAX_SIZE, 1], Some(100)),
        ([101, 7, 9], None),
        ([MAX_SIZE, 1, MAX_SIZE - 1], Some(MAX_SIZE - 1)),
    ] {
        assert_eq!(jugs::split(vessels), Ok(pours), "{vessels:?}");
    }
}

#[test]
fn errors_are_told_apart() {
    assert_eq!(jugs::split([4, 0, 4]), Err(Error::ZeroJug));
    assert_eq!(jugs::split([u64::MAX; 3]), Err(Error::TooLarge { limit: MAX_SIZE }));
}

#[test]
fn known_plans() {
    let levels = |vessels| -> Vec<[u64; 3]> {
        jugs::split_plan(vessels).unwrap().unwrap().map(|step| step.levels).collect()
    };
    assert_eq!(levels([4, 1, 3]), [[1, 0, 3], [1, 1, 2], [2, 0, 2]]);
    assert_eq!(levels([10, 5, 5]), [[5, 5, 0]]);
    assert_eq!(
        levels([8, 5, 3]),
        [[3, 5, 0], [3, 2, 3], [6, 2, 0], [6, 0, 2], [1, 5, 2], [1, 4, 3], [4, 4, 0]]
    );
}

fn assert_halved(bottle: u64, levels: [u64; 3]) {
    assert_eq!(levels.into_iter().filter(|level| 2 * level == bottle).count(), 2, "{levels:?}");
}

fn assert_matches_solver(vessels: [u64; 3]) {
    let solved = Puzzle::split(vessels).unwrap().solve().unwrap();
    let plan = jugs::split_plan(vessels).unwrap();
    assert_eq!(jugs::split(vessels), Ok(solved.as_ref().map(|plan| plan.pours())), "{vessels:?}");
    assert_eq!(
        plan.as_ref().map(|plan| (plan.pours(), plan.answer().poured)),
        solved.map(|plan| (plan.pours(), plan.poured())),
        "{vessels:?}"
    );
    if let Some(plan) = plan {
        assert_halved(vessels[0], replay(vessels, 0, &plan));
    }
}

#[test]
fn small_bottles_and_those_just_beyond_the_table_match_the_solver() {
    triples(30).for_each(|vessels| assert_matches_solver(vessels.map(u64::from)));
    for bottle in [102, 120] {
        (1..=125).for_each(|n| (1..=125).for_each(|m| assert_matches_solver([bottle, n, m])));
    }
    (90..=300).for_each(|bottle| {
        (1..bottle).for_each(|n| assert_matches_solver([bottle, n, bottle - n]))
    });
}

/// Even bottles, since no other can be halved.
fn bottles(max: u64) -> impl Strategy<Value = [u64; 3]> {
    cases(max).prop_map(|Case { jugs: [n, m, bottle], .. }| [bottle.next_multiple_of(2), n, m])
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn bottles_up_to_a_million_match_the_solver(vessels in bottles(1_000_000)) {
        assert_matches_solver(vessels);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn huge_plans_are_legal_where_sampled(vessels in bottles(MAX_SIZE), place: u64) {
        let plan = jugs::split_plan(vessels).unwrap();
        prop_assert_eq!(jugs::split(vessels), Ok(plan.as_ref().map(|plan| plan.pours())));
        if let Some(plan) = plan {
            assert_halved(vessels[0], replay_sample(vessels, &plan, place));
        }
    }

    #[test]
    fn plans_scale_up_to_the_limit(vessels in prop_oneof![bottles(2_000), bottles(1 << 50)]) {
        let factor = MAX_SIZE / vessels.into_iter().max().unwrap();
        let cost = |vessels, factor| {
            let plan = jugs::split_plan(vessels).unwrap()?;
            Some((plan.pours(), plan.answer().poured * u128::from(factor)))
        };
        prop_assert_eq!(cost(vessels.map(|size| size * factor), 1), cost(vessels, factor));
    }
}
