use std::fmt;
use std::iter::zip;

use crate::words::count;
use crate::{Goal, Puzzle};

/// Why a puzzle has no solution. It displays as a clause: "everything is a multiple of 2".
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
    /// The goal is two halves of an odd number of litres.
    OddWater,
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
    pub(super) fn plain(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.is_solved() {
            return None;
        }
        let sizes = puzzle.sizes();
        let (room, water) = (sum(sizes.iter().copied()), sum(puzzle.levels().iter().copied()));
        let jugs_that_fit =
            |amount: u128| sizes.iter().filter(move |&&size| amount <= u128::from(size));
        // The goal needs at least so much water, and has room for at most so much.
        let between = |least: u128, most: u128| match water {
            _ if puzzle.has_tap() => None,
            _ if water < least => Some(Self::TooLittleWater),
            _ => (water > most).then_some(Self::TooMuchWater),
        };
        let multiple = |amount: u128| {
            let unit = sizes.iter().chain(puzzle.levels()).copied().fold(0, num_integer::gcd);
            (!amount.is_multiple_of(unit.into())).then_some(Self::MultiplesOf(unit))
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
            Goal::Halves if puzzle.has_tap() => None,
            Goal::Halves if water == 0 => Some(Self::TooLittleWater),
            Goal::Halves if water % 2 == 1 => Some(Self::OddWater),
            Goal::Halves if jugs_that_fit(water / 2).count() < 2 => Some(Self::Overflows),
            Goal::Halves => multiple(water / 2),
            _ => None,
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::FitsNoJug => "the target fits no jug",
            Self::Overflows => "the goal does not fit: a jug would overflow",
            Self::TooLittleWater => "there is not that much water",
            Self::TooMuchWater => "there is more water than that, and no drain",
            Self::OddWater => "an odd number of litres has no whole half",
            Self::NoJugFullOrEmpty => "no jug would be full or empty, but every move leaves one so",
            Self::MultiplesOf(unit) => return write!(f, "everything is a multiple of {unit}"),
            Self::Exhausted { states: 1 } => "no move can be made",
            Self::Exhausted { states } => {
                return write!(f, "all {} were tried", count(states, "reachable state"));
            }
        })
    }
}

fn sum(litres: impl Iterator<Item = u64>) -> u128 {
    litres.map(u128::from).sum()
}
