//! The sets of jugs that an order allows.

use jugs_core::{Goal, Puzzle};

use super::{Order, Part};
use crate::permutation;

/// Every choice of sizes, without regard to order, by number.
pub struct JugSets<'a>(pub &'a Order);

/// One choice of sizes: rising with a tap, and else falling, so that the first jug is the full one.
pub struct JugSet<'a> {
    pub number: u64,
    pub sizes: Vec<u64>,
    order: &'a Order,
}

impl<'a> JugSets<'a> {
    pub fn len(&self) -> u64 {
        choices(self.0.max_size, self.0.jug_count as u64)
    }

    /// Each set once, in an order that the seed decides.
    pub fn shuffled(&self, seed: u64) -> impl Iterator<Item = JugSet<'a>> {
        permutation(self.len(), seed).map(|number| self.get(number))
    }

    /// The sets are numbered in order of their largest jug, then of the next, and so on.
    pub fn get(&self, number: u64) -> JugSet<'a> {
        let (order, mut rest) = (self.0, number);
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
        JugSet { number, sizes, order }
    }
}

/// How many sets of so many jugs there are, with sizes up to `max`.
fn choices(max: u64, jugs: u64) -> u64 {
    (0..jugs).fold(1, |choices, jug| choices * (max + jug) / (jug + 1))
}

impl JugSet<'_> {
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

    pub fn puzzle(&self, target: u64) -> Puzzle {
        puzzle(&self.sizes, target, self.order)
    }
}

pub fn puzzle(sizes: &[u64], target: u64, order: &Order) -> Puzzle {
    let make = if order.tap { Puzzle::with_tap } else { Puzzle::new };
    make(sizes, Goal::Amount(target)).expect("a checked order has valid sizes")
}
