//! An independent solver, written to be plainly right, and puzzles to try it on.

use std::collections::BTreeMap;

use jugs_core::Place::{Drain, Jug, Tap};
use jugs_core::{Goal, Measure, Move, Plan, Puzzle, Reached};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
pub struct Setup {
    pub sizes: Vec<u64>,
    pub start: Vec<u64>,
    pub tap: bool,
    pub drain: bool,
    pub goal: Goal,
    pub measure: Measure,
    pub avoided: Vec<Vec<u64>>,
}

/// A way to a state. Better ones compare less.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    /// The measure that counts first, then the other.
    pub cost: [u128; 2],
    /// Each move's place among the legal ones.
    choices: Vec<u16>,
}

impl Setup {
    pub fn new(sizes: &[u64], tap: bool, goal: Goal, measure: Measure) -> Self {
        let mut start = vec![0; sizes.len()];
        start[0] = if tap { 0 } else { sizes[0] };
        Self { sizes: sizes.to_vec(), start, tap, drain: tap, goal, measure, avoided: Vec::new() }
    }

    pub fn puzzle(&self) -> Puzzle {
        let puzzle =
            if self.tap { Puzzle::with_tap } else { Puzzle::new }(&self.sizes, self.goal.clone());
        let puzzle =
            puzzle.unwrap().start(&self.start).unwrap().drain(self.drain).minimize(self.measure);
        self.avoided.iter().fold(puzzle, |puzzle, levels| puzzle.avoid(levels).unwrap())
    }

    /// The same puzzle, with its kind of goal set to what some levels show.
    pub fn aimed_at(self, levels: &[u64]) -> Self {
        let goal = match self.goal {
            Goal::Amount(_) => Goal::Amount(levels[0]),
            Goal::Closest(_) => Goal::Closest(levels[0] + 1),
            Goal::Total(_) => Goal::Total(levels.iter().sum()),
            Goal::Levels(_) => Goal::Levels(levels.iter().copied().map(Some).collect()),
            Goal::Halves => Goal::Halves,
        };
        Self { goal, ..self }
    }

    /// Each legal move with the levels that it leads to, in the documented order.
    pub fn moves(&self, levels: &[u64]) -> Vec<(Move, Vec<u64>)> {
        let mut moves = Vec::new();
        let mut add = |from, to, litres, changes: &[(usize, u64)]| {
            let mut after = levels.to_vec();
            changes.iter().for_each(|&(jug, level)| after[jug] = level);
            if litres > 0 && !self.avoided.contains(&after) {
                moves.push((Move { from, to, litres }, after));
            }
        };
        for (i, &level) in levels.iter().enumerate() {
            for j in (0..levels.len()).filter(|&j| j != i) {
                let litres = level.min(self.sizes[j] - levels[j]);
                add(Jug(i), Jug(j), litres, &[(i, level - litres), (j, levels[j] + litres)]);
            }
            if self.drain {
                add(Jug(i), Drain, level, &[(i, 0)]);
            }
        }
        for (i, &size) in self.sizes.iter().enumerate().filter(|_| self.tap) {
            add(Tap, Jug(i), size - levels[i], &[(i, size)]);
        }
        moves
    }

    /// How far the levels fall short of the goal, if they count at all.
    fn shortfall(&self, levels: &[u64]) -> Option<u64> {
        let met = match &self.goal {
            Goal::Closest(target) => {
                return levels.iter().filter(|&l| l <= target).map(|l| target - l).min();
            }
            Goal::Amount(target) => levels.contains(target),
            Goal::Levels(goal) => goal.iter().zip(levels).all(|(g, &l)| g.unwrap_or(l) == l),
            Goal::Total(total) => {
                levels.iter().try_fold(*total, |left, &l| left.checked_sub(l)) == Some(0)
            }
            Goal::Halves => {
                let water: u128 = self.start.iter().map(|&level| u128::from(level)).sum();
                let is_half = |level: &&u64| 2 * u128::from(**level) == water;
                water > 0 && levels.iter().filter(is_half).count() >= 2
            }
        };
        met.then_some(0)
    }

    fn price(&self, pour: Move) -> [u128; 2] {
        match self.measure {
            Measure::Pours => [1, pour.litres.into()],
            Measure::Litres => [pour.litres.into(), 1],
        }
    }

    /// The best way to each reachable state. It improves them until nothing changes, with no
    /// priority queue and no early exit.
    pub fn ways(&self) -> BTreeMap<Vec<u64>, Way> {
        let mut ways = BTreeMap::from([(self.start.clone(), Way::default())]);
        let mut changed = ways.clone();
        while !changed.is_empty() {
            for (levels, way) in std::mem::take(&mut changed) {
                for (choice, (pour, after)) in (0..).zip(self.moves(&levels)) {
                    let price = self.price(pour);
                    let cost = [0, 1].map(|measure| way.cost[measure] + price[measure]);
                    let way = Way { cost, choices: [&way.choices[..], &[choice]].concat() };
                    if ways.get(&after).is_none_or(|known| way < *known) {
                        ways.insert(after.clone(), way.clone());
                        changed.insert(after, way);
                    }
                }
            }
        }
        ways
    }

    /// Each amount that some jug can hold, with its least cost.
    pub fn amounts(&self, ways: &BTreeMap<Vec<u64>, Way>) -> Vec<Reached> {
        let mut least = BTreeMap::new();
        for (levels, way) in ways {
            for &amount in levels {
                let known = least.entry(amount).or_insert(way.cost);
                *known = way.cost.min(*known);
            }
        }
        let reached = |(amount, [first, second]): (u64, [u128; 2])| match self.measure {
            Measure::Pours => Reached { amount, pours: first as u64, poured: second },
            Measure::Litres => Reached { amount, pours: second as u64, poured: first },
        };
        least.into_iter().map(reached).collect()
    }

    /// The steps of the one plan that the solver must give.
    pub fn best(&self, ways: &BTreeMap<Vec<u64>, Way>) -> Option<Steps> {
        let (_, way) =
            ways.iter().filter_map(|(levels, way)| Some((self.shortfall(levels)?, way))).min()?;
        let mut levels = self.start.clone();
        let step = |&choice: &u16| {
            let step = self.moves(&levels).swap_remove(choice.into());
            levels = step.1.clone();
            step
        };
        Some(way.choices.iter().map(step).collect())
    }

    /// The plans that are best by the first measure, found forwards from the start.
    pub fn best_plans(&self, ways: &BTreeMap<Vec<u64>, Way>) -> Plans {
        let score = |levels: &Vec<u64>| Some((self.shortfall(levels)?, ways[levels].cost[0]));
        let best = ways.keys().filter_map(score).min();
        let is_end = |levels: &Vec<u64>| best.is_some() && score(levels) == best;
        let mut nearest_first = Vec::from_iter(ways.keys());
        nearest_first.sort_by_key(|&levels| ways[levels].cost[0]);

        let mut counts = BTreeMap::from([(self.start.clone(), 1)]);
        let mut onward = BTreeMap::new();
        for &levels in &nearest_first {
            let mut moves = self.moves(levels);
            moves.retain(|(pour, after)| {
                ways[levels].cost[0] + self.price(*pour)[0] == ways[after].cost[0]
            });
            let count: u128 = counts[levels];
            moves.iter().for_each(|(_, after)| *counts.entry(after.clone()).or_default() += count);
            onward.insert(levels.clone(), moves);
        }
        for &levels in nearest_first.iter().rev() {
            let mut moves = onward.remove(levels).unwrap();
            moves.retain(|(_, after)| onward.contains_key(after));
            if is_end(levels) || !moves.is_empty() {
                onward.insert(levels.clone(), moves);
            }
        }
        let count = ways.keys().filter(|levels| is_end(levels)).map(|levels| counts[levels]).sum();
        Plans { count, start: self.start.clone(), onward }
    }
}

pub type Steps = Vec<(Move, Vec<u64>)>;

pub struct Plans {
    pub count: u128,
    start: Vec<u64>,
    /// The steps that the plans take from each of their states.
    onward: BTreeMap<Vec<u64>, Steps>,
}

impl Plans {
    /// The first so many, in the documented order.
    pub fn list(&self, most: usize) -> Vec<Steps> {
        let (mut plans, mut begun) = (Vec::new(), vec![Steps::new()]);
        while let Some(plan) = begun.pop().filter(|_| plans.len() < most.min(self.count as usize)) {
            let onward = &self.onward[plan.last().map_or(&self.start, |(_, levels)| levels)];
            begun.extend(
                onward.iter().rev().map(|step| [plan.clone(), vec![step.clone()]].concat()),
            );
            if onward.is_empty() {
                plans.push(plan);
            }
        }
        plans
    }
}

pub fn steps(plan: &Plan) -> Steps {
    plan.steps().map(|step| (step.pour, step.levels.to_vec())).collect()
}

/// Few states, but at scales that call for a grid, for its faces, and for keys of each width.
pub fn setups() -> impl Strategy<Value = Setup> {
    setups_at(vec![1, 1, 5, 16, 1 << 12, 1 << 27, u64::MAX / 32])
}

/// Small puzzles under any rules, with every number multiplied by one of the scales.
pub fn setups_at(scales: Vec<u64>) -> impl Strategy<Value = Setup> {
    let jug = |max: u64| {
        (1..=max).prop_flat_map(|size| {
            (Just(size), [0..=size, 0..=size, 0..=size], prop::option::of(0..=size + 1))
        })
    };
    let shapes = prop_oneof![
        8 => prop::collection::vec(jug(30), 1..=3),
        4 => prop::collection::vec(jug(7), 4..=4),
        2 => prop::collection::vec(jug(2), 5..=6),
    ];
    let scales = prop::sample::select(scales);
    (shapes, scales, any::<[bool; 3]>(), 0..5, 0..12_u64, 0..3_usize).prop_map(
        |(jugs, scale, [tap, drain, litres], kind, target, avoided)| {
            let levels = |which: usize| jugs.iter().map(|jug| jug.1[which] * scale).collect();
            let goal = match kind {
                0 => Goal::Amount(target * scale),
                1 => Goal::Closest(target * scale),
                2 => {
                    Goal::Levels(jugs.iter().map(|jug| jug.2.map(|level| level * scale)).collect())
                }
                3 => Goal::Total(target * scale),
                _ => Goal::Halves,
            };
            let mut setup = Setup {
                sizes: jugs.iter().map(|jug| jug.0 * scale).collect(),
                start: levels(0),
                tap,
                drain,
                goal,
                measure: if litres { Measure::Litres } else { Measure::Pours },
                avoided: Vec::new(),
            };
            // Some that are in the way, the start, and some that may hold other water.
            let next = setup.moves(&setup.start).into_iter().map(|(_, after)| after).step_by(2);
            setup.avoided = match avoided {
                0 => Vec::new(),
                1 => next.chain([levels(0)]).collect(),
                _ => vec![levels(1), levels(2)],
            };
            setup
        },
    )
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
