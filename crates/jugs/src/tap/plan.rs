use core::ops::Range;

use jugs_layout::loops::Loop;

use super::opening::Opening;
use crate::walk::{litres_of_move, walk_by_index};

/// Where water comes from or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A jug, numbered from 0 in the order that they were given.
    Jug(usize),
    /// Fills a jug to the brim.
    Tap,
    /// Takes all that a jug holds.
    Drain,
}

/// One move of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The source.
    pub from: Place,
    /// The destination.
    pub to: Place,
    /// How much flows.
    pub litres: u64,
    /// Each jug's level afterwards.
    pub levels: [u64; 2],
}

/// A lazy iterator over the moves of a best plan, from [`plan`](super::plan()).
///
/// Every move takes O(1), wherever in the plan it lies.
///
/// ```
/// use jugs::tap::{self, Goal, Measure, Move, Place};
///
/// let mut plan = tap::plan([3, 5], [0, 0], Goal::Amount(4), Measure::Pours)?.unwrap();
/// let first = Move { from: Place::Tap, to: Place::Jug(1), litres: 5, levels: [0, 5] };
/// assert_eq!(plan.next(), Some(first));
/// assert_eq!(plan.get(2).map(|third| third.to), Some(Place::Drain));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    opening: Opening,
    along: Loop,
    pours: u64,
    poured: u128,
    ahead: Range<u64>,
}

impl Plan {
    /// An opening, and then so many moves and litres along a loop.
    #[inline]
    pub(super) fn new(opening: Opening, along: Loop, moves: u64, litres: u128) -> Self {
        let (pours, poured) = (opening.moves() + moves, u128::from(opening.litres()) + litres);
        Self { opening, along, pours, poured, ahead: 0..pours }
    }

    /// The number of moves in the whole plan, walked or not.
    pub fn pours(&self) -> u64 {
        self.pours
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        self.poured
    }

    /// Each jug's level after so many moves of the whole plan, or `None` if it is shorter.
    #[inline(always)]
    pub fn levels_after(&self, pours: u64) -> Option<[u64; 2]> {
        match pours.checked_sub(self.opening.moves()) {
            _ if pours > self.pours => None,
            Some(moves) => Some(self.along.levels_after(self.opening.end(), moves)),
            None => self.opening.levels_after(pours),
        }
    }

    /// The move at an index into the whole plan, counted from 0.
    #[inline(always)]
    pub fn get(&self, index: u64) -> Option<Move> {
        let (before, levels) = (self.levels_after(index)?, self.levels_after(index + 1)?);
        let from = (0..2).find(|&jug| levels[jug] < before[jug]).map_or(Place::Tap, Place::Jug);
        let to = (0..2).find(|&jug| levels[jug] > before[jug]).map_or(Place::Drain, Place::Jug);
        Some(Move { from, to, litres: litres_of_move(before, levels), levels })
    }
}

walk_by_index!(Plan, Move);
