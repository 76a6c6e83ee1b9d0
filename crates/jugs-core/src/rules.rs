use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;

use crate::{Move, Place};

/// The most jugs that a puzzle can have.
pub const MAX_JUGS: usize = 16;

/// Why a move is illegal. The rules are tested in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// It names a jug that the puzzle does not have.
    NoSuchJug,
    /// It names the tap in a puzzle without one.
    NoTap,
    /// It names the drain in a puzzle without one.
    NoDrain,
    /// It pours a jug into itself.
    SamePlace,
    /// It pours from the drain, into the tap, or from the tap to the drain.
    Backwards,
    /// Its source holds nothing.
    SourceEmpty,
    /// Its destination has no room.
    DestinationFull,
    /// It leads to a state that the puzzle avoids.
    Avoided,
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NoSuchJug => "there is no such jug",
            Self::NoTap => "there is no tap",
            Self::NoDrain => "there is no drain",
            Self::SamePlace => "a jug cannot be poured into itself",
            Self::Backwards => "the tap only fills jugs, and the drain only empties them",
            Self::SourceEmpty => "the source is empty",
            Self::DestinationFull => "the destination is full",
            Self::Avoided => "it leads to a state that must be avoided",
        })
    }
}

/// What decides the legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub sizes: &'a [u64],
    pub tap: bool,
    pub drain: bool,
}

impl Rules<'_> {
    /// Calls `visit` with every move, legal if it pours anything: by source and then by
    /// destination, with the tap and the drain after the jugs. It is an inner loop, hence no iterator.
    #[inline(always)]
    pub fn each_move(self, levels: &[u64], mut visit: impl FnMut(Move)) {
        let sizes = &self.sizes[..levels.len()];
        for (from, &level) in levels.iter().enumerate() {
            for to in 0..levels.len() {
                if to != from {
                    let litres = level.min(sizes[to] - levels[to]);
                    visit(Move { from: Place::Jug(from), to: Place::Jug(to), litres });
                }
            }
            if self.drain {
                visit(Move { from: Place::Jug(from), to: Place::Drain, litres: level });
            }
        }
        if self.tap {
            for (jug, &level) in levels.iter().enumerate() {
                visit(Move { from: Place::Tap, to: Place::Jug(jug), litres: sizes[jug] - level });
            }
        }
    }

    /// The moves that pour anything.
    pub fn moves(self, levels: &[u64]) -> Vec<Move> {
        let mut moves = Vec::with_capacity(self.most_moves());
        self.each_move(levels, |pour| moves.extend((pour.litres > 0).then_some(pour)));
        moves
    }

    /// The move between two places, or the first rule that forbids it. Avoided states are not
    /// known here.
    pub fn check(self, levels: &[u64], from: Place, to: Place) -> Result<Move, Rule> {
        use Place::{Drain, Jug, Tap};
        let is_missing = |place| matches!(place, Jug(jug) if jug >= levels.len());
        let room = |jug: usize| self.sizes[jug] - levels[jug];
        let (held, room) = match (from, to) {
            _ if is_missing(from) || is_missing(to) => return Err(Rule::NoSuchJug),
            (Tap, _) | (_, Tap) if !self.tap => return Err(Rule::NoTap),
            (Drain, _) | (_, Drain) if !self.drain => return Err(Rule::NoDrain),
            (Jug(from), Jug(to)) if from == to => return Err(Rule::SamePlace),
            (Drain, _) | (_, Tap) | (Tap, Drain) => return Err(Rule::Backwards),
            (Jug(from), Jug(to)) => (levels[from], room(to)),
            (Tap, Jug(to)) => (u64::MAX, room(to)),
            (Jug(from), Drain) => (levels[from], u64::MAX),
        };
        match (held, room) {
            (0, _) => Err(Rule::SourceEmpty),
            (_, 0) => Err(Rule::DestinationFull),
            _ => Ok(Move { from, to, litres: held.min(room) }),
        }
    }

    pub fn most_moves(self) -> usize {
        self.sizes.len() * (self.sizes.len() - 1 + usize::from(self.tap) + usize::from(self.drain))
    }

    /// Whether the water can never change.
    pub fn is_closed(self) -> bool {
        !self.tap && !self.drain
    }

    /// Whether the water of some levels could come to be that of others.
    pub fn allows_water(self, before: &[u64], after: &[u64]) -> bool {
        match water(after).cmp(&water(before)) {
            Ordering::Less => self.drain,
            Ordering::Equal => true,
            Ordering::Greater => self.tap,
        }
    }

    /// The most that one jug could ever come to hold.
    pub fn most_held(self, levels: &[u64]) -> u64 {
        let largest = self.sizes.iter().copied().max().unwrap_or(0);
        if self.tap { largest } else { largest.min(water(levels).try_into().unwrap_or(largest)) }
    }
}

pub(crate) fn water(levels: impl IntoIterator<Item: Borrow<u64>>) -> u128 {
    levels.into_iter().map(|level| u128::from(*level.borrow())).sum()
}
