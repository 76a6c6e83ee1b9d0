use jugs::tap::{self, Goal};
use jugs::{Error, MAX_SIZE, Measure, Place, Plan, Step};
use jugs_core::Puzzle;
use proptest::prelude::*;

use crate::{pairs, seeded};

#[derive(Clone, Copy, Debug)]
struct Case {
    jugs: [u64; 2],
    start: [u64; 2],
    goal: Goal,
    measure: Measure,
}

impl Case {
    fn plan(self) -> Option<Plan<2>> {
        tap::plan(self.jugs, self.start, self.goal, self.measure).unwrap()
    }

    fn puzzle(self) -> Puzzle {
        let goal = match self.goal {
            Goal::Amount(amount) => jugs_core::Goal::Amount(amount),
            Goal::Closest(amount) => jugs_core::Goal::Closest(amount),
            Goal::Levels(levels) => jugs_core::Goal::Levels(levels.to_vec()),
            Goal::Total(total) => jugs_core::Goal::Total(total),
            _ => unimplemented!(),
        };
        let measure = match self.measure {
            Measure::Pours => jugs_core::Measure::Pours,
            Measure::Litres => jugs_core::Measure::Litres,
        };
        Puzzle::with_tap(&self.jugs, goal).unwrap().start(&self.start).unwrap().minimize(measure)
    }

    fn scaled(self, factor: u64) -> Self {
        let scale = |litres: u64| litres * factor;
        let goal = match self.goal {
            Goal::Amount(amount) => Goal::Amount(scale(amount)),
            Goal::Closest(amount) => Goal::Closest(scale(amount) + factor / 2),
            Goal::Levels(levels) => Goal::Levels(levels.map(|level| level.map(scale))),
            Goal::Total(total) => Goal::Total(scale(total)),
            _ => unimplemented!(),
        };
        Self { jugs: self.jugs.map(scale), start: self.start.map(scale), goal, ..self }
    }

    /// Makes a move by the solver's rules, and checks that it does what it says.
    fn replay(self, before: [u64; 2], Step { from, to, litres, levels }: Step<2>) {
        let place = |place| match place {
            Place::Jug(jug) => jugs_core::Place::Jug(jug),
            Place::Tap => jugs_core::Place::Tap,
            Place::Drain => jugs_core::Place::Drain,
        };
        let mut puzzle = Self { start: before, ..self }.puzzle();
        let made = puzzle.pour(place(from), place(to)).unwrap();
        assert_eq!((made.litres, puzzle.levels()), (litres, &levels[..]), "{self:?}");
    }

    /// The amount that counts for a `Closest` goal, and for any other whether it is met.
    fn outcome(self, end: &[u64]) -> Result<Option<u64>, bool> {
        match self.goal {
            Goal::Closest(target) => Ok(end.iter().copied().filter(|&n| n <= target).max()),
            _ => Err(Self { start: [end[0], end[1]], ..self }.puzzle().is_solved()),
        }
    }

    fn assert_matches_solver(self) {
        let solved = self.puzzle().solve().unwrap();
        let end = |plan: &Plan<2>| plan.levels_after(plan.pours()).unwrap();
        assert_eq!(
            self.plan().map(|plan| (plan.pours(), plan.poured(), self.outcome(&end(&plan)))),
            solved.map(|plan| (plan.pours(), plan.poured(), self.outcome(plan.end()))),
            "{self:?}"
        );
    }
}

fn cases(max: u64) -> impl Strategy<Value = Case> {
    let level = |size: u64| prop_oneof![Just(0), Just(size), 0..=size, 0..=size];
    let with_levels = move |jugs @ [a, b]: [u64; 2]| {
        let goal = prop_oneof![
            level(a.max(b)).prop_map(Goal::Amount),
            (0..=a + b).prop_map(Goal::Closest),
            [level(a), level(b)].map(prop::option::of).prop_map(Goal::Levels),
            (0..=a + b).prop_map(Goal::Total),
        ];
        let measure = prop_oneof![Just(Measure::Pours), Just(Measure::Litres)];
        let case = move |(start, goal, measure)| Case { jugs, start, goal, measure };
        ([level(a), level(b)], goal, measure).prop_map(case)
    };
    let either_order = |([a, b], swap): ([u64; 2], bool)| if swap { [b, a] } else { [a, b] };
    (pairs(max), any::<bool>()).prop_map(either_order).prop_flat_map(with_levels)
}

#[test]
fn the_die_hard_plan() {
    let plan = tap::plan([3, 5], [0, 0], Goal::Amount(4), Measure::Pours).unwrap().unwrap();
    let levels: Vec<_> = plan.clone().map(|made| made.levels).collect();
    assert_eq!(levels, [[0, 5], [3, 2], [0, 2], [2, 0], [2, 5], [3, 4]]);
    assert_eq!((plan.levels_after(0), plan.levels_after(7)), (Some([0, 0]), None));
    assert_eq!((plan.step(6), plan.step(u64::MAX)), (None, None));
}

#[test]
fn bad_jugs_are_errors_and_oversized_goals_are_answers() {
    let pours = |jugs, start, goal| {
        tap::plan(jugs, start, goal, Measure::Pours).map(|plan| plan.map(|plan| plan.pours()))
    };
    let (four, most) = (Goal::Amount(4), [MAX_SIZE; 2]);
    assert_eq!(pours([0, 5], [0, 0], four), Err(Error::ZeroJug));
    assert_eq!(pours([3, u64::MAX], [0, 0], four), Err(Error::TooLarge { limit: MAX_SIZE }));
    assert_eq!(pours([3, 5], [0, 6], four), Err(Error::Overfull { level: 6, size: 5 }));
    assert_eq!(tap::reachable_states([3, 5], [4, 0]), Err(Error::Overfull { level: 4, size: 3 }));
    assert_eq!(tap::fewest_pours([3, 0], 0), Err(Error::ZeroJug));

    assert_eq!(tap::fewest_pours([3, 5], u64::MAX), Ok(None));
    assert_eq!(pours([3, 5], [0, 0], Goal::Levels([Some(4), None])), Ok(None));
    assert_eq!(pours([3, 5], [0, 0], Goal::Levels([Some(u64::MAX); 2])), Ok(None));
    assert_eq!(pours([3, 5], [0, 0], Goal::Total(u64::MAX)), Ok(None));
    assert_eq!(pours([3, 5], [0, 0], Goal::Closest(u64::MAX)), Ok(Some(1)));
    assert_eq!(pours(most, [0, 0], Goal::Total(2 * MAX_SIZE)), Ok(Some(2)));
    assert_eq!(tap::reachable_states([MAX_SIZE - 1, MAX_SIZE], [1, 1]), Ok(4 * MAX_SIZE - 1));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn jugs_up_to_a_million_match_the_solver(case in cases(1_000_000)) {
        case.assert_matches_solver();
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn jugs_up_to_a_thousand_match_the_solver_and_replay(case in cases(1_000)) {
        case.assert_matches_solver();
        let all = Case { goal: Goal::Total(u64::MAX), ..case }.puzzle();
        let states = all.explore(u64::MAX).unwrap().states().count() as u64;
        prop_assert_eq!(tap::reachable_states(case.jugs, case.start), Ok(states));

        if let Some(plan) = case.plan() {
            let (mut levels, mut poured) = (case.start, 0);
            for made in plan.clone() {
                case.replay(levels, made);
                (levels, poured) = (made.levels, poured + u128::from(made.litres));
            }
            prop_assert_eq!(poured, plan.poured());

            let jugs::Strategy { lead, other, opening } = plan.strategy();
            let (lead, other) = (Place::Jug(lead), Place::Jug(other));
            let moves = [(Place::Tap, lead), (lead, other), (other, Place::Drain)];
            prop_assert!(plan.skip(opening as usize).all(|step| moves.contains(&(step.from, step.to))));
        }
    }

    #[test]
    fn the_plain_question_agrees_with_the_plan(jugs in pairs(MAX_SIZE), target: u64) {
        let target = target % (jugs[0].max(jugs[1]) + 2);
        let plan = tap::plan(jugs, [0, 0], Goal::Amount(target), Measure::Pours).unwrap();
        prop_assert_eq!(tap::fewest_pours(jugs, target), Ok(plan.map(|plan| plan.pours())));
    }

    #[test]
    fn huge_plans_are_legal_where_sampled(case in cases(MAX_SIZE), place: u64) {
        if let Some(plan) = case.plan() {
            let last = plan.pours().saturating_sub(1);
            for index in [0, 1, 2, place % (last + 1), last] {
                if let Some(made) = plan.step(index) {
                    case.replay(plan.levels_after(index).unwrap(), made);
                }
            }
            let outcome = case.outcome(&plan.levels_after(plan.pours()).unwrap());
            prop_assert!(matches!(outcome, Ok(Some(_)) | Err(true)));
        }
    }

    #[test]
    fn plans_scale_up_to_the_limit(case in prop_oneof![cases(1_000), cases(1 << 20), cases(1 << 50)]) {
        let factor = MAX_SIZE / case.jugs[0].max(case.jugs[1]);
        prop_assert_eq!(
            case.scaled(factor).plan().map(|plan| (plan.pours(), plan.poured())),
            case.plan().map(|plan| (plan.pours(), plan.poured() * u128::from(factor)))
        );
    }
}
