use std::fmt;
use std::iter::zip;

use crate::{Goal, Puzzle};

/// Why a puzzle has no solution. It displays as a clause: "the target fits no jug".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The target is more than any jug can hold.
    FitsNoJug,
    /// The goal asks more of a jug, or of all jugs together, than fits.
    Overflows,
    /// There is no tap, and the goal takes more water than there is.
    TooLittleWater,
    /// There is no drain, and the goal leaves no room for some of the water.
    TooMuchWater,
    /// The goal is two halves, and the jugs start empty.
    NoWater,
    /// The goal is two halves of an odd amount.
    OddWater,
    /// The goal is two halves, and fewer than two jugs can hold one.
    HalvesDoNotFit,
    /// Every size and starting level is a multiple of this number, and the goal is not.
    MultiplesOf(u64),
    /// Every move leaves some jug full or empty, and the goal does not.
    NoJugFullOrEmpty,
    /// No state that can be reached meets the goal.
    Exhausted {
        /// How many can be reached, the start included.
        states: u64,
    },
}

impl Reason {
    /// A reason that takes no search. Without one, there may still be no solution.
    pub(super) fn without_search(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_solved() {
            return None;
        }
        let sizes = puzzle.sizes();
        let room = sum(sizes.iter().copied());
        let water = sum(puzzle.levels().iter().copied());
        let jugs_that_fit =
            |amount: u128| sizes.iter().filter(move |&&size| amount <= u128::from(size));
        // The goal needs at least so much water, and has room for at most so much.
        let between = |least: u128, most: u128| match water {
            _ if water < least && !puzzle.has_tap() => Some(Self::TooLittleWater),
            _ => (water > most && !puzzle.has_drain()).then_some(Self::TooMuchWater),
        };
        let multiple = |amount: u128| {
            let divisor = sizes.iter().chain(puzzle.levels()).copied().fold(0, num_integer::gcd);
            (!amount.is_multiple_of(divisor.into())).then_some(Self::MultiplesOf(divisor))
        };
        match puzzle.goal() {
            &Goal::Amount(target) => {
                let target = target.into();
                let Some(&smallest) = jugs_that_fit(target).min() else {
                    return Some(Self::FitsNoJug);
                };
                between(target, target + room - u128::from(smallest)).or(multiple(target))
            }
            &Goal::Total(total) if u128::from(total) > room => Some(Self::Overflows),
            &Goal::Total(total) => between(total.into(), total.into()).or(multiple(total.into())),
            Goal::Levels(levels) => {
                let jugs = || zip(levels.iter().copied(), sizes.iter().copied());
                if jugs().any(|(level, size)| level > Some(size)) {
                    return Some(Self::Overflows);
                }
                let given = || levels.iter().flatten().copied();
                let is_part_full =
                    |(level, size): (Option<u64>, u64)| level.is_some_and(|n| 0 < n && n < size);
                between(sum(given()), sum(jugs().map(|(level, size)| level.unwrap_or(size))))
                    .or_else(|| given().find_map(|level| multiple(level.into())))
                    .or(jugs().all(is_part_full).then_some(Self::NoJugFullOrEmpty))
            }
            Goal::Halves => match puzzle.half().map(u128::from) {
                None if water == 0 => Some(Self::NoWater),
                None => Some(Self::OddWater),
                Some(half) if jugs_that_fit(half).count() < 2 => Some(Self::HalvesDoNotFit),
                Some(half) => between(2 * half, room).or(multiple(half)),
            },
            Goal::Closest(_) => None,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::FitsNoJug => "the target fits no jug",
            Self::Overflows => "the goal does not fit: a jug would overflow",
            Self::TooLittleWater => "there is not that much water",
            Self::TooMuchWater => {
                "the goal leaves no room for the rest of the water, and there is no drain"
            }
            Self::NoWater => "the jugs start with no water to halve",
            Self::OddWater => "the water at the start has no whole half",
            Self::HalvesDoNotFit => "fewer than two jugs can hold half of the water",
            Self::NoJugFullOrEmpty => "no jug would be full or empty, but every move leaves one so",
            Self::MultiplesOf(divisor) => {
                return write!(
                    f,
                    "the sizes and starting levels are multiples of {divisor}, so every move pours \
                     a multiple of {divisor}, but the goal is no such multiple"
                );
            }
            Self::Exhausted { states: 1 } => "no move can be made",
            Self::Exhausted { states } => {
                return write!(f, "none of the {states} reachable states meets the goal");
            }
        })
    }
}

fn sum(litres: impl Iterator<Item = u64>) -> u128 {
    litres.map(u128::from).sum()
}
