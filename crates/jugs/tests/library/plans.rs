use jugs::{MAX_SIZE, Plan, Pour};
use jugs_core::{Goal, Measure, Puzzle, Survey};
use proptest::prelude::*;

use crate::{Case, cases, seeded, triples};

/// Checks one pour against the rules, and returns the levels after it.
fn replay_pour(jugs: [u64; 3], mut levels: [u64; 3], pour: Pour) -> [u64; 3] {
    let flows = levels[pour.from].min(jugs[pour.to] - levels[pour.to]);
    assert!(
        pour.from != pour.to && flows > 0 && pour.litres == flows,
        "{jugs:?} {levels:?} {pour:?}"
    );
    levels[pour.from] -= flows;
    levels[pour.to] += flows;
    assert_eq!(levels, pour.levels);
    levels
}

fn replay(jugs: [u64; 3], plan: &Plan) {
    let (mut levels, mut poured, mut pours) = ([0, 0, jugs[2]], 0, 0);
    let jugs::Strategy { first, second, opening } = plan.strategy();
    for pour in plan.clone() {
        let by_strategy = match levels {
            _ if pours < opening => (2, [second, first][pours as usize]),
            _ if levels[second] == jugs[second] => (second, 2),
            _ if levels[first] == 0 => (2, first),
            _ => (first, second),
        };
        assert_eq!((pour.from, pour.to), by_strategy, "{jugs:?} {plan:?}");
        levels = replay_pour(jugs, levels, pour);
        (poured, pours) = (poured + u128::from(pour.litres), pours + 1);
    }
    assert!(levels.contains(&plan.answer().amount), "{jugs:?} {plan:?}");
    assert_eq!((poured, pours), (plan.answer().poured, plan.pours()), "{jugs:?} {plan:?}");
}

#[test]
fn every_small_plan_is_legal_and_best() {
    let mut survey = Survey::default();
    for small in triples(48) {
        let jugs = small.map(u64::from);
        for (target, best) in (0..=jugs[2] + 1).zip(survey.fill(small)) {
            let plan = jugs::fill_plan(jugs, target).unwrap();
            replay(jugs, &plan);
            assert_eq!(
                (plan.answer().amount, plan.answer().poured, plan.pours()),
                (best.amount.into(), best.poured.into(), best.pours.into()),
                "{jugs:?} {target}"
            );
        }
    }
}

#[test]
fn amounts_list_what_the_solver_reaches_within_their_bounds() {
    let mut survey = Survey::default();
    for small in triples(40) {
        let mut expected: Vec<u64> =
            survey.fill(small).iter().rev().map(|reach| reach.amount.into()).collect();
        expected.dedup();
        let amounts = jugs::amounts(small.map(u64::from)).unwrap();
        assert!(
            amounts.clone().map(|plan| plan.answer().amount).eq(expected.iter().copied()),
            "{small:?}"
        );
        assert!(expected.len() as u64 <= amounts.most_amounts(), "{small:?}");
        assert!(amounts.clone().all(|plan| plan.pours() <= amounts.most_pours()), "{small:?}");
    }
}

fn assert_fewest_pours(Case { jugs, target }: Case) {
    let puzzle = Puzzle::new(&jugs, Goal::Amount(target)).unwrap().minimize(Measure::Pours);
    let solved = puzzle.start(&[0, 0, jugs[2]]).unwrap().solve().unwrap();
    let expected = solved.map(|plan| plan.pours());
    assert_eq!(jugs::fewest_pours(jugs, target), Ok(expected), "{jugs:?} {target}");
}

#[test]
fn fewest_pours_match_the_solver_for_all_small_jugs() {
    for jugs in triples(26).map(|jugs| jugs.map(u64::from)) {
        (0..=jugs[2] + 1).for_each(|target| assert_fewest_pours(Case { jugs, target }));
    }
}

#[test]
fn a_plan_can_be_walked_from_anywhere() {
    let plan = jugs::fill_plan([97, 96, 199], 62).unwrap();
    let pours: Vec<Pour> = plan.clone().collect();
    assert_eq!(plan.size_hint(), (136, Some(136)));
    assert!(plan.clone().rev().eq(pours.iter().rev().copied()));
    assert!(plan.clone().step_by(7).eq(pours.iter().step_by(7).copied()));
    assert_eq!(plan.clone().nth_back(5), Some(pours[130]));
    assert_eq!(plan.get(136), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn larger_plans_replay(Case { jugs, target } in cases(20_000)) {
        replay(jugs, &jugs::fill_plan(jugs, target).unwrap());
    }

    #[test]
    fn larger_fewest_pours_match_the_solver(case in cases(2_000)) {
        assert_fewest_pours(case);
    }

    #[test]
    fn huge_plans_are_legal_where_sampled(Case { jugs, target } in cases(MAX_SIZE), place: u64) {
        let plan = jugs::fill_plan(jugs, target).unwrap();
        let start = [0, 0, jugs[2]];
        let last = plan.pours().saturating_sub(1);
        for index in [0, place % (last + 1), last].into_iter().filter(|_| plan.pours() > 0) {
            let before = index.checked_sub(1).map_or(start, |index| plan.get(index).unwrap().levels);
            replay_pour(jugs, before, plan.get(index).unwrap());
        }
        let amount = plan.answer().amount;
        prop_assert!(amount <= target && plan.last().map_or(start, |pour| pour.levels).contains(&amount));
    }
}
