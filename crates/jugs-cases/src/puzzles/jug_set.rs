//! The sets of jugs that an order allows.

use std::collections::{BTreeMap, BTreeSet};

use jugs_core::{Goal, Puzzle};

use super::{Exercise, Order, Part};
use crate::shuffle::{permutation, shuffled, stir};

/// One choice of sizes: rising with a tap, and else falling, so that the first jug is the full one.
pub struct JugSet<'a> {
    pub number: u64,
    pub sizes: Vec<u64>,
    order: &'a Order,
}

impl<'a> JugSet<'a> {
    /// How many an order allows.
    pub fn count(order: &Order) -> u64 {
        choices(order.max_size, order.jug_count as u64)
    }

    /// Each set once, in an order that the seed decides.
    pub fn shuffled(order: &'a Order, seed: u64) -> impl Iterator<Item = Self> {
        permutation(Self::count(order), seed).map(|number| Self::numbered(order, number))
    }

    /// The sets are numbered in order of their largest jug, then of the next, and so on.
    pub fn numbered(order: &'a Order, number: u64) -> Self {
        let mut rest = number;
        let next_size = |jugs: u64| {
            let (mut below, mut size) = (0, order.max_size);
            while below + 1 < size {
                let middle = below.midpoint(size);
                *if choices(middle, jugs) <= rest { &mut below } else { &mut size } = middle;
            }
            rest -= choices(below, jugs);
            size
        };
        let mut sizes: Vec<u64> = (1..=order.jug_count as u64).rev().map(next_size).collect();
        if order.tap {
            sizes.reverse();
        }
        Self { number, sizes, order }
    }

    /// The greatest common divisor of the sizes.
    pub fn divisor(&self) -> u64 {
        self.sizes.iter().copied().fold(0, num_integer::gcd)
    }

    /// Whether it lies in the half that the order keeps to, if any.
    pub fn is_in_split(&self) -> bool {
        self.order.split.is_none_or(|part| {
            let divisor = self.divisor();
            part == Part::of(self.sizes.iter().map(|size| size / divisor))
        })
    }

    /// A 1-litre jug makes a puzzle mere counting, and twins make it look like one.
    pub fn is_dull(&self) -> bool {
        self.sizes.contains(&1) || self.sizes.array_windows().any(|[x, y]| x == y)
    }

    /// A seed for choosing among its targets.
    pub fn seed(&self) -> u64 {
        self.order.seed ^ self.sizes.iter().sum::<u64>()
    }
}

/// A puzzle that has been chosen for an order.
pub struct Choice {
    pub sizes: Vec<u64>,
    pub target: u64,
    pub par: Option<u64>,
}

impl Choice {
    pub fn into_exercise(mut self, order: &Order) -> Exercise {
        if order.shuffle {
            // The sizes decide, so an impossible puzzle keeps the very jugs of its twin.
            let seed = self.sizes.iter().fold(order.seed, |seed, size| stir(seed) ^ size);
            self.sizes = shuffled(&self.sizes, seed);
        }
        Exercise { puzzle: puzzle(&self.sizes, self.target, order), par: self.par }
    }
}

pub fn targets_by_jugs(choices: &[Choice]) -> BTreeMap<&[u64], BTreeSet<u64>> {
    let mut targets = BTreeMap::<_, BTreeSet<_>>::new();
    for choice in choices {
        targets.entry(&choice.sizes[..]).or_default().insert(choice.target);
    }
    targets
}

pub fn puzzle(sizes: &[u64], target: u64, order: &Order) -> Puzzle {
    Puzzle::usual(sizes, order.tap, Goal::Amount(target)).expect("a checked order has valid sizes")
}

/// How many sets of so many jugs there are, with sizes up to `max`.
fn choices(max: u64, jugs: u64) -> u64 {
    (0..jugs).fold(1, |choices, jug| choices * (max + jug) / (jug + 1))
}
