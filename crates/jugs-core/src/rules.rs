use std::fmt;

/// The most jugs that a puzzle can have.
pub const MAX_JUGS: usize = 8;

/// Where water comes from or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A jug, numbered from 0.
    Jug(usize),
    /// Fills a jug to the brim.
    Tap,
    /// Takes all that a jug holds.
    Drain,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Jug(jug) => write!(f, "jug {jug}"),
            Self::Tap => f.write_str("the tap"),
            Self::Drain => f.write_str("the drain"),
        }
    }
}

/// One pour, which stops when its source is empty or its destination is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The source.
    pub from: Place,
    /// The destination.
    pub to: Place,
    /// How much flows.
    pub litres: u64,
}

impl Move {
    pub(crate) fn apply(self, levels: &mut [u64]) {
        if let Place::Jug(jug) = self.from {
            levels[jug] -= self.litres;
        }
        if let Place::Jug(jug) = self.to {
            levels[jug] += self.litres;
        }
    }
}

/// What decides the legal moves.
#[derive(Clone, Copy)]
pub(crate) struct Rules<'a> {
    pub sizes: &'a [u64],
    pub tap: bool,
}

impl Rules<'_> {
    /// Calls `visit` with every move, legal if it pours anything. This is the search's inner loop,
    /// hence no iterator.
    #[inline(always)]
    pub fn each_move(self, levels: &[u64], mut visit: impl FnMut(Move)) {
        let sizes = &self.sizes[..levels.len()];
        for (jug, &level) in levels.iter().enumerate() {
            let from = Place::Jug(jug);
            for other in 0..jug {
                let to = Place::Jug(other);
                visit(Move { from, to, litres: level.min(sizes[other] - levels[other]) });
                visit(Move { from: to, to: from, litres: levels[other].min(sizes[jug] - level) });
            }
            if self.tap {
                visit(Move { from: Place::Tap, to: from, litres: sizes[jug] - level });
                visit(Move { from, to: Place::Drain, litres: level });
            }
        }
    }

    pub fn moves(self, levels: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(levels, |pour| moves.push(pour));
        moves.retain(|pour| pour.litres > 0);
        moves
    }

    pub fn most_moves(self) -> usize {
        self.sizes.len() * (self.sizes.len() + 1)
    }

    /// The most that one jug could ever come to hold.
    pub fn most_held(self, levels: &[u64]) -> u64 {
        let largest = self.sizes.iter().copied().max().unwrap_or(0);
        if self.tap { largest } else { largest.min(water(levels).try_into().unwrap_or(largest)) }
    }
}

pub(crate) fn water(levels: &[u64]) -> u128 {
    levels.iter().map(|&level| u128::from(level)).sum()
}
