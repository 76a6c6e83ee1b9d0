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
    /// Calls `visit` with each legal move. This is the search's inner loop, hence no iterator.
    #[inline(always)]
    pub fn each_move(self, levels: &[u64], mut visit: impl FnMut(Move)) {
        let sizes = &self.sizes[..levels.len()];
        let mut offer = |from, to, litres| {
            if litres > 0 {
                visit(Move { from, to, litres });
            }
        };
        for (from, &level) in levels.iter().enumerate() {
            for to in (0..levels.len()).filter(|&to| to != from) {
                offer(Place::Jug(from), Place::Jug(to), level.min(sizes[to] - levels[to]));
            }
            if self.tap {
                offer(Place::Tap, Place::Jug(from), sizes[from] - level);
                offer(Place::Jug(from), Place::Drain, level);
            }
        }
    }

    pub fn moves(self, levels: &[u64]) -> Vec<Move> {
        let mut moves = Vec::new();
        self.each_move(levels, |legal| moves.push(legal));
        moves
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
