//! Shows a plan, from the table or from the solver, as text, as JSON or as a picture.

pub mod json;
pub mod svg;
pub mod text;

use std::ops::Range;

use jugs_core::{MAX_JUGS, Move, Place, Puzzle};

const LETTERS: [&str; MAX_JUGS] =
    ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"];

/// Jugs and the pours that they go through.
pub struct Plan {
    names: &'static [&'static str],
    sizes: Vec<u64>,
    start: Vec<u64>,
    tap: bool,
    steps: Steps,
}

enum Steps {
    Looped(jugs::Plan),
    Searched(jugs_core::Plan),
    /// The puzzle has no solution.
    None,
}

/// A pour, and each jug's level after it.
struct Step {
    pour: Move,
    levels: [u64; MAX_JUGS],
}

/// The steps to show of a long plan, by their indices.
struct Excerpt {
    head: Range<u64>,
    tail: Range<u64>,
}

impl Excerpt {
    fn left_out(&self) -> Range<u64> {
        self.head.end..self.tail.start
    }
}

impl Plan {
    pub fn of_fill(jugs: [u64; 3], plan: jugs::Plan) -> Self {
        let (sizes, start) = (jugs.to_vec(), vec![0, 0, jugs[2]]);
        Self { names: &LETTERS, sizes, start, tap: false, steps: Steps::Looped(plan) }
    }

    pub fn of_split(puzzle: &Puzzle, plan: Option<jugs_core::Plan>) -> Self {
        Self { names: &["S", "N", "M"], ..Self::of_puzzle(puzzle, plan) }
    }

    pub fn of_puzzle(puzzle: &Puzzle, plan: Option<jugs_core::Plan>) -> Self {
        Self {
            names: &LETTERS,
            sizes: puzzle.sizes().to_vec(),
            start: puzzle.levels().to_vec(),
            tap: puzzle.has_tap(),
            steps: plan.map_or(Steps::None, Steps::Searched),
        }
    }

    pub fn exists(&self) -> bool {
        !matches!(self.steps, Steps::None)
    }

    pub fn pours(&self) -> u64 {
        match &self.steps {
            Steps::Looped(plan) => plan.pours(),
            Steps::Searched(plan) => plan.pours(),
            Steps::None => 0,
        }
    }

    /// The step at an index below `pours`.
    #[inline]
    fn step(&self, index: u64) -> Step {
        let step = |pour, levels: &[u64]| Step {
            pour,
            levels: std::array::from_fn(|jug| levels.get(jug).copied().unwrap_or(0)),
        };
        let found = match &self.steps {
            Steps::Looped(plan) => {
                plan.get(index).map(|jugs::Pour { from, to, litres, levels }| {
                    step(Move { from: Place::Jug(from), to: Place::Jug(to), litres }, &levels)
                })
            }
            Steps::Searched(plan) => plan.step(index).map(|it| step(it.pour, it.levels)),
            Steps::None => None,
        };
        found.expect("the index is within the plan")
    }

    /// The whole plan if it has at most `most` pours, and else its first and last.
    fn excerpt(&self, most: u64, first: u64, last: u64) -> Excerpt {
        match self.pours() {
            pours if pours <= most => Excerpt { head: 0..pours, tail: pours..pours },
            pours => Excerpt { head: 0..first, tail: pours - last..pours },
        }
    }

    fn name(&self, place: Place) -> &'static str {
        match place {
            Place::Jug(jug) => self.names[jug],
            Place::Tap => "tap",
            Place::Drain => "drain",
        }
    }

    fn arrow(&self, pour: Move) -> String {
        [self.name(pour.from), " → ", self.name(pour.to)].concat()
    }

    fn largest(&self) -> u64 {
        self.sizes.iter().copied().max().unwrap_or(1)
    }

    /// What a run of steps keeps doing.
    fn describe_loop(&self, steps: Range<u64>) -> String {
        if let Steps::Looped(plan) = &self.steps {
            let jugs::Strategy { first, second, .. } = plan.strategy();
            let [first, second, full] = [first, second, 2].map(|jug| self.names[jug]);
            return format!(
                "{second} → {full} when {second} is full, {full} → {first} when {first} is empty, \
                 else {first} → {second}"
            );
        }
        let mut kinds: Vec<Move> = Vec::new();
        for pour in steps.map(|index| Move { litres: 0, ..self.step(index).pour }) {
            if !kinds.contains(&pour) {
                kinds.push(pour);
            }
        }
        kinds.into_iter().map(|pour| self.arrow(pour)).collect::<Vec<_>>().join(", ")
    }
}
