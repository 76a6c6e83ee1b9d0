use jugs_core::Place::Jug;
use jugs_core::{Error, Goal, Measure, Puzzle, Survey};
use proptest::prelude::*;

use crate::naive::{Setup, seeded, setups, steps};

const MEASURES: [Measure; 2] = [Measure::Pours, Measure::Litres];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_plan_is_the_very_one_that_a_naive_search_picks(setup in setups()) {
        let (ways, outcome) = (setup.ways(), crate::search(&setup.puzzle()).unwrap());
        let (states, plan) = (outcome.state_count(), outcome.best_plan().unwrap());
        prop_assert_eq!(plan.as_ref().map(steps), setup.best(&ways));
        match plan {
            Some(plan) => prop_assert_eq!(plan.start(), setup.start),
            None => prop_assert_eq!(states, ways.len() as u64),
        }
    }

    #[test]
    fn a_survey_agrees_with_the_search(jugs in [1..=255_u8, 1..=255, 1..=255], target: u8) {
        let reached = Survey::default().fill(jugs)[usize::from(target)];
        let plan = Puzzle::fill(jugs.map(u64::from), target.into()).unwrap().solve().unwrap().unwrap();
        let amount = plan.end().iter().filter(|&&level| level <= target.into()).max();
        prop_assert_eq!(amount, Some(&reached.amount));
        prop_assert_eq!((plan.poured(), plan.pours()), (reached.poured, reached.pours));
    }
}

/// Large enough that retracing lists predecessors. The scales change the space, and a limit with no
/// room to spare makes the queue sweep.
#[test]
fn large_searches_give_that_plan_in_every_space() {
    let shapes: [(&[u64], [bool; 2]); 6] = [
        (&[200, 131, 113, 71], [false, false]),
        (&[53, 71, 89], [true, true]),
        (&[7, 11, 17, 19], [true, true]),
        (&[16, 11, 7, 5, 4, 3, 2], [false, false]),
        (&[36, 19, 13, 11], [false, true]),
        (&[23, 17, 13, 7], [true, false]),
    ];
    for ((sizes, [tap, drain]), measure) in
        shapes.into_iter().flat_map(|shape| MEASURES.map(|measure| (shape, measure)))
    {
        let ways = Setup { drain, ..Setup::new(sizes, tap, Goal::Halves, measure) }.ways();
        assert!(ways.len() > 1 << 14, "{sizes:?}");
        let farthest = ways.iter().max_by_key(|(_, way)| way.cost).unwrap().0;
        for known in [sizes.len(), 2] {
            let setup = |scale: u64| {
                let levels =
                    (0..sizes.len()).map(|jug| (jug < known).then_some(farthest[jug] * scale));
                let sizes: Vec<u64> = sizes.iter().map(|size| size * scale).collect();
                Setup { drain, ..Setup::new(&sizes, tap, Goal::Levels(levels.collect()), measure) }
            };
            let (best, count) = (setup(1).best(&ways).unwrap(), setup(1).best_plans(&ways).count);
            for scale in [1, 2, 9, 1 << 40] {
                let expected = best
                    .iter()
                    .map(|(_, levels)| Vec::from_iter(levels.iter().map(|level| level * scale)));
                let expected: Vec<_> = expected.collect();
                for puzzle in
                    [setup(scale).puzzle(), setup(scale).puzzle().max_states(ways.len() as u64)]
                {
                    let plan = puzzle.solve().unwrap().unwrap();
                    assert_eq!(
                        Vec::from_iter(plan.steps().map(|step| step.levels.to_vec())),
                        expected,
                        "{puzzle:?}"
                    );
                    let plans = crate::search(&puzzle).unwrap();
                    assert_eq!(
                        plans.plan_count(),
                        count.try_into().unwrap_or(u64::MAX),
                        "{puzzle:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn sixteen_jugs_are_searched_like_a_few() {
    for (scale, measure) in
        [1, u64::MAX / 4].into_iter().flat_map(|scale| MEASURES.map(|measure| (scale, measure)))
    {
        let sizes = [3, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2, 1].map(|size| size * scale);
        let goal = (0..16).map(|jug| [7, 14, 15].contains(&jug).then_some(scale));
        let setup = Setup::new(&sizes, false, Goal::Levels(goal.collect()), measure);
        let plan = setup.puzzle().solve().unwrap().unwrap();
        assert_eq!(Some(steps(&plan)), setup.best(&setup.ways()));
    }
}

#[test]
fn litres_beyond_64_bits_are_counted() {
    for measure in MEASURES {
        let setup = Setup::new(
            &[5, 3].map(|size| size * (u64::MAX / 5)),
            true,
            Goal::Amount(u64::MAX / 5 * 4),
            measure,
        );
        let plan = setup.puzzle().solve().unwrap().unwrap();
        assert_eq!(plan.poured(), 19 * u128::from(u64::MAX / 5));
    }
}

#[test]
fn a_plan_gives_its_levels_after_any_number_of_moves() {
    let plan = Puzzle::with_tap(&[3, 5], Goal::Amount(2)).unwrap().solve().unwrap().unwrap();
    let levels = [0, 1, 2, 3, u64::MAX].map(|pours| plan.levels_after(pours));
    assert_eq!(levels, [Some(&[0, 0][..]), Some(&[0, 5]), Some(&[3, 2]), None, None]);
    assert_eq!(plan.step(1).unwrap().to_string(), "B → A [3, 2]");
    assert_eq!([plan.step(2), plan.step(u64::MAX)], [None; 2]);
}

#[test]
fn classic_puzzles() {
    let pours =
        |puzzle: Result<Puzzle, Error>| puzzle.unwrap().solve().unwrap().map(|plan| plan.pours());
    assert_eq!(pours(Puzzle::with_tap(&[3, 5], Goal::Amount(4))), Some(6));
    assert_eq!(pours(Puzzle::with_tap(&[2, 3], Goal::Amount(4))), None);
    let thirds = Goal::Levels([8, 8, 8, 0].map(Some).to_vec());
    assert_eq!(pours(Puzzle::new(&[24, 13, 11, 5], thirds)), Some(6));
    assert_eq!(pours(Puzzle::split([8, 5, 3])), Some(7));
    assert_eq!(pours(Puzzle::split([10, 6, 5])), Some(1));
}

#[test]
fn of_equally_good_plans_the_one_with_the_earlier_move_wins() {
    let thirds = Goal::Levels([8, 8, 8, 0].map(Some).to_vec());
    let plan = Puzzle::new(&[24, 13, 11, 5], thirds).unwrap().solve().unwrap().unwrap();
    // The first two moves could be swapped at no cost.
    let moves: Vec<_> = plan.steps().map(|step| (step.pour.from, step.pour.to)).collect();
    let expected = [(0, 2), (0, 3), (3, 1), (2, 1), (1, 3), (3, 2)];
    assert_eq!(moves, expected.map(|(from, to)| (Jug(from), Jug(to))));
}
