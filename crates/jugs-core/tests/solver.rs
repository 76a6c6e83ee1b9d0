//! The solver against known answers and a naive search.

use std::collections::HashMap;

use jugs_core::Place::{Drain, Jug, Tap};
use jugs_core::{Error, Goal, Measure, Move, Puzzle, Rule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
struct Setup {
    sizes: Vec<u64>,
    start: Vec<u64>,
    tap: bool,
    goal: Goal,
    measure: Measure,
}

/// The measure that counts first, then the other.
type Cost = [u128; 2];

impl Setup {
    fn puzzle(&self) -> Puzzle {
        let puzzle =
            if self.tap { Puzzle::with_tap } else { Puzzle::new }(&self.sizes, self.goal.clone());
        puzzle.unwrap().start(&self.start).unwrap().minimize(self.measure)
    }

    fn cost(&self, pours: u128, litres: u128) -> Cost {
        if self.measure == Measure::Pours { [pours, litres] } else { [litres, pours] }
    }

    /// Each legal move with the levels that it leads to.
    fn moves(&self, levels: &[u64]) -> Vec<(Move, Vec<u64>)> {
        let mut moves = Vec::new();
        let mut add = |from, to, litres, changes: &[(usize, u64)]| {
            let mut after = levels.to_vec();
            changes.iter().for_each(|&(jug, level)| after[jug] = level);
            moves.extend((litres > 0).then_some((Move { from, to, litres }, after)));
        };
        for (i, (&size, &level)) in self.sizes.iter().zip(levels).enumerate() {
            if self.tap {
                add(Tap, Jug(i), size - level, &[(i, size)]);
                add(Jug(i), Drain, level, &[(i, 0)]);
            }
            for j in (0..levels.len()).filter(|&j| j != i) {
                let litres = levels[j].min(size - level);
                add(Jug(j), Jug(i), litres, &[(i, level + litres), (j, levels[j] - litres)]);
            }
        }
        moves
    }

    /// How far the levels fall short of the goal, if they count at all.
    fn shortfall(&self, levels: &[u64]) -> Option<u64> {
        match &self.goal {
            Goal::Closest(target) => {
                levels.iter().filter(|&l| l <= target).map(|l| target - l).min()
            }
            Goal::Amount(target) => levels.contains(target).then_some(0),
            Goal::Levels(goal) => {
                goal.iter().zip(levels).all(|(g, &l)| g.unwrap_or(l) == l).then_some(0)
            }
            Goal::Total(total) => (levels.iter().map(|&l| u128::from(l)).sum::<u128>()
                == u128::from(*total))
            .then_some(0),
            _ => {
                let mut sorted = levels.to_vec();
                sorted.sort();
                let [rest @ .., x, y] = &sorted[..] else { unreachable!() };
                (x == y && *x > 0 && rest.iter().all(|&level| level == 0)).then_some(0)
            }
        }
    }

    /// Improves costs until nothing changes, with no priority queue and no early exit.
    fn naive_best(&self) -> Option<(u64, Cost)> {
        let mut costs = HashMap::from([(self.start.clone(), [0, 0])]);
        let mut changed = vec![self.start.clone()];
        while !changed.is_empty() {
            for levels in std::mem::take(&mut changed) {
                for (pour, after) in self.moves(&levels) {
                    let step = self.cost(1, pour.litres.into());
                    let cost = [0, 1].map(|measure| costs[&levels][measure] + step[measure]);
                    if costs.get(&after).is_none_or(|&known| cost < known) {
                        costs.insert(after.clone(), cost);
                        changed.push(after);
                    }
                }
            }
        }
        costs.iter().filter_map(|(levels, &cost)| Some((self.shortfall(levels)?, cost))).min()
    }
}

/// Few states, but at scales that need one, two and many words to pack.
fn setups() -> impl Strategy<Value = Setup> {
    let jug = |max: u64| {
        (1..=max).prop_flat_map(|size| (Just(size), 0..=size, prop::option::of(0..=size)))
    };
    let shapes = prop_oneof![
        prop::collection::vec(jug(30), 2..=3),
        prop::collection::vec(jug(7), 4..=4),
        prop::collection::vec(jug(2), 5..=8),
    ];
    let scales = prop::sample::select(vec![1, 1, 1 << 20, u64::MAX / 32]);
    (shapes, scales, any::<[bool; 2]>(), 0..4, 0..12_u64).prop_map(
        |(jugs, scale, [tap, litres], kind, target)| {
            let goal = match kind {
                0 => Goal::Amount(target * scale),
                1 => Goal::Closest(target * scale),
                2 => {
                    Goal::Levels(jugs.iter().map(|jug| jug.2.map(|level| level * scale)).collect())
                }
                _ => Goal::Halves,
            };
            Setup {
                sizes: jugs.iter().map(|jug| jug.0 * scale).collect(),
                start: jugs.iter().map(|jug| jug.1 * scale).collect(),
                tap,
                goal,
                measure: if litres { Measure::Litres } else { Measure::Pours },
            }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn plans_are_legal_and_as_good_as_a_naive_search(setup in setups()) {
        let found = setup.puzzle().solve().unwrap().map(|plan| {
            let mut levels = setup.start.clone();
            for step in plan.steps() {
                assert!(setup.moves(&levels).contains(&(step.pour, step.levels.to_vec())));
                levels = step.levels.to_vec();
            }
            assert_eq!((plan.start(), plan.end()), (&setup.start[..], &levels[..]));
            (setup.shortfall(&levels).unwrap(), setup.cost(plan.pours().into(), plan.poured()))
        });
        prop_assert_eq!(found, setup.naive_best());
    }

    #[test]
    fn the_legal_moves_are_those_of_the_rules(setup in setups()) {
        let expected = setup.moves(&setup.start);
        prop_assert_eq!(setup.puzzle().moves().len(), expected.len());
        for (pour, after) in expected {
            let mut puzzle = setup.puzzle();
            prop_assert_eq!(puzzle.pour(pour.from, pour.to), Ok(pour));
            prop_assert_eq!(puzzle.levels(), after);
        }
    }
}

#[test]
fn a_search_of_many_states_matches_the_naive_one() {
    for measure in [Measure::Pours, Measure::Litres] {
        let goal = Goal::Levels(vec![Some(100), Some(50), None, Some(0)]);
        let (sizes, start) = (vec![200, 131, 113, 71], vec![200, 0, 0, 0]);
        let setup = Setup { sizes, start, tap: false, goal, measure };
        let plan = setup.puzzle().solve().unwrap().unwrap();
        assert_eq!(Some((0, setup.cost(plan.pours().into(), plan.poured()))), setup.naive_best());
    }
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
fn a_search_that_is_too_large_is_an_error_and_never_an_answer() {
    for goal in [Goal::Amount(5_001), Goal::Closest(5_001), Goal::Amount(u64::MAX)] {
        let puzzle = Puzzle::with_tap(&[10_000, 10_001], goal).unwrap().max_states(1000);
        assert_eq!(puzzle.solve(), Err(Error::TooManyStates { limit: 1000 }));
    }
}

#[test]
fn contradictions_are_refused() {
    let any = || Goal::Amount(1);
    assert_eq!(Puzzle::new(&[], any()), Err(Error::JugCount(0)));
    assert_eq!(Puzzle::new(&[3; 17], any()), Err(Error::JugCount(17)));
    assert_eq!(Puzzle::new(&[3, 0], any()), Err(Error::ZeroJug));
    assert_eq!(
        Puzzle::new(&[3, 5], Goal::Levels(vec![None])),
        Err(Error::LevelCount { list: "goal", levels: 1, jugs: 2 })
    );

    let mut puzzle = Puzzle::new(&[3, 5], any()).unwrap();
    assert_eq!(
        puzzle.clone().start(&[4, 0]),
        Err(Error::Overfull { list: "start", level: 4, size: 3 })
    );
    for (from, to, rule) in [
        (Jug(0), Jug(1), Rule::SourceEmpty),
        (Jug(1), Jug(1), Rule::SamePlace),
        (Jug(1), Jug(7), Rule::NoSuchJug),
        (Tap, Jug(0), Rule::NoTap),
        (Jug(1), Drain, Rule::NoTap),
    ] {
        assert_eq!(puzzle.pour(from, to), Err(Error::IllegalMove { from, to, rule }));
    }
    assert_eq!(puzzle.levels(), [0, 5]);
}
