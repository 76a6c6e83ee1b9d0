use jugs::Place::Jug;
use jugs::{Fill, MAX_SIZE, Plan, Step};
use jugs_core::{Measure, Puzzle, Survey};
use proptest::prelude::*;

use crate::{Case, cases, seeded, triples};

/// Checks one step against the rules, and returns the levels after it.
fn replay_step(jugs: [u64; 3], mut levels: [u64; 3], step: Step<3>) -> [u64; 3] {
    let (Jug(from), Jug(to)) = (step.from, step.to) else { panic!("there is no tap: {step:?}") };
    let flows = levels[from].min(jugs[to] - levels[to]);
    assert!(from != to && flows > 0 && step.litres == flows, "{jugs:?} {levels:?} {step:?}");
    levels[from] -= flows;
    levels[to] += flows;
    assert_eq!(levels, step.levels);
    levels
}

/// Checks every move against the rules and the plan's strategy, and returns the last levels.
pub fn replay(jugs: [u64; 3], full: usize, plan: &Plan<3>) -> [u64; 3] {
    let (mut levels, mut poured, mut pours) = ([0; 3], 0, 0);
    levels[full] = jugs[full];
    let jugs::Strategy { lead, other, opening } = plan.strategy();
    for step in plan.clone() {
        let (from, to) = match levels {
            _ if pours < opening => (full, [other, lead][pours as usize]),
            _ if levels[other] == jugs[other] => (other, full),
            _ if levels[lead] == 0 => (full, lead),
            _ => (lead, other),
        };
        assert_eq!((step.from, step.to), (Jug(from), Jug(to)), "{jugs:?} {plan:?}");
        levels = replay_step(jugs, levels, step);
        (poured, pours) = (poured + u128::from(step.litres), pours + 1);
    }
    assert!(levels.contains(&plan.answer().amount), "{jugs:?} {plan:?}");
    assert_eq!((poured, pours), (plan.answer().poured, plan.pours()), "{jugs:?} {plan:?}");
    levels
}

/// Checks the first move, the last, and one more, and returns the last levels.
pub fn replay_sample(jugs: [u64; 3], plan: &Plan<3>, place: u64) -> [u64; 3] {
    let last = plan.pours().saturating_sub(1);
    for index in [0, place % (last + 1), last].into_iter().filter(|_| plan.pours() > 0) {
        replay_step(jugs, plan.levels_after(index).unwrap(), plan.step(index).unwrap());
    }
    plan.levels_after(plan.pours()).unwrap()
}

#[test]
fn every_small_plan_is_legal_and_best() {
    let mut survey = Survey::default();
    for small in triples(48) {
        let jugs = small.map(u64::from);
        for (target, best) in (0..=jugs[2] + 1).zip(survey.fill(small)) {
            let plan = jugs::fill_plan(jugs, target).unwrap();
            replay(jugs, 2, &plan);
            assert_eq!(
                (plan.answer().amount, plan.answer().poured, plan.pours()),
                (best.amount, best.poured, best.pours),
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
            survey.fill(small).iter().rev().map(|reach| reach.amount).collect();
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
    let puzzle = Puzzle::fill(jugs, target).unwrap().minimize(Measure::Pours);
    let solved = puzzle.solve().unwrap().unwrap();
    let amount = solved.end().iter().copied().filter(|&level| level <= target).max().unwrap();
    let plan = jugs::shortest_plan(jugs, target).unwrap();
    replay(jugs, 2, &plan);
    assert_eq!(
        (plan.pours(), plan.answer()),
        (solved.pours(), Fill { amount, poured: solved.poured() }),
        "{jugs:?} {target}"
    );
    let expected = (amount == target).then_some(solved.pours());
    assert_eq!(jugs::fewest_pours(jugs, target), Ok(expected), "{jugs:?} {target}");
}

fn assert_reachable_states(jugs: [u64; 3]) {
    let states = Puzzle::fill(jugs, 0).unwrap().explore(u64::MAX).unwrap().states().count() as u64;
    assert_eq!(jugs::reachable_states(jugs), Ok(states), "{jugs:?}");
}

#[test]
fn shortest_plans_and_states_match_the_solver_for_all_small_jugs() {
    for jugs in triples(20).map(|jugs| jugs.map(u64::from)) {
        (0..=jugs[2] + 1).for_each(|target| assert_fewest_pours(Case { jugs, target }));
        assert_reachable_states(jugs);
    }
}

#[test]
fn the_amounts_taking_so_many_moves_are_the_solvers() {
    for jugs in triples(24).map(|jugs| jugs.map(u64::from)) {
        let explored = Puzzle::fill(jugs, 0).unwrap().explore(u64::MAX).unwrap();
        for pours in (0..50).chain([u64::MAX]) {
            let mut found: Vec<u64> = jugs::amounts_taking(jugs, pours).unwrap().collect();
            found.sort();
            let expected =
                explored.amounts().into_iter().filter(|&it| explored.pours_to(it) == Some(pours));
            assert!(expected.eq(found), "{jugs:?} {pours}");
        }
    }
}

#[test]
fn a_plan_can_be_walked_from_anywhere() {
    let plan = jugs::fill_plan([97, 96, 199], 62).unwrap();
    let steps: Vec<Step<3>> = plan.clone().collect();
    assert_eq!(plan.size_hint(), (136, Some(136)));
    assert!(plan.clone().rev().eq(steps.iter().rev().copied()));
    assert!(plan.clone().step_by(7).eq(steps.iter().step_by(7).copied()));
    assert_eq!(plan.clone().nth_back(5), Some(steps[130]));
    assert_eq!(plan.clone().skip(100).count(), 36);
    assert_eq!((plan.step(136), plan.step(u64::MAX)), (None, None));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn larger_plans_replay(Case { jugs, target } in cases(20_000)) {
        replay(jugs, 2, &jugs::fill_plan(jugs, target).unwrap());
    }

    #[test]
    fn larger_shortest_plans_and_states_match_the_solver(case in cases(2_000)) {
        assert_fewest_pours(case);
        assert_reachable_states(case.jugs);
    }

    #[test]
    fn huge_plans_are_legal_where_sampled(Case { jugs, target } in cases(MAX_SIZE), place: u64) {
        for plan in [jugs::fill_plan(jugs, target), jugs::shortest_plan(jugs, target)] {
            let plan = plan.unwrap();
            let amount = plan.answer().amount;
            prop_assert!(amount <= target && replay_sample(jugs, &plan, place).contains(&amount));
        }
    }

    #[test]
    fn shortest_plans_and_states_scale_up_to_the_limit(
        Case { jugs, target } in prop_oneof![cases(2_000), cases(1 << 50)],
    ) {
        let factor = MAX_SIZE / jugs.into_iter().max().unwrap();
        let large = jugs.map(|size| size * factor);
        let plan = jugs::shortest_plan(jugs, target).unwrap();
        let scaled = jugs::shortest_plan(large, target * factor).unwrap();
        prop_assert_eq!(scaled.pours(), plan.pours());
        prop_assert_eq!(scaled.answer().poured, plan.answer().poured * u128::from(factor));
        prop_assert_eq!(jugs::reachable_states(large), jugs::reachable_states(jugs));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn shortest_plans_up_to_a_million_match_the_solver(case in cases(1_000_000)) {
        assert_fewest_pours(case);
    }
}

#[test]
fn filling_the_larger_jug_needs_no_opening() {
    let strategy = jugs::fill_plan([3, 5, 7], 5).unwrap().strategy();
    assert_eq!(strategy, jugs::Strategy { lead: 1, other: 0, opening: 0 });
}
