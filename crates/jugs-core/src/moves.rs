use std::fmt;
use std::iter::zip;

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

/// One move, which stops when its source is empty or its destination is full.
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
    /// The move that leads from one state to the next, which must be one move apart.
    #[inline]
    pub fn between(before: &[u64], after: &[u64]) -> Self {
        let mut pour = Self { from: Place::Tap, to: Place::Drain, litres: 0 };
        for (jug, (&before, &after)) in zip(before, after).enumerate() {
            if after < before {
                (pour.from, pour.litres) = (Place::Jug(jug), before - after);
            } else if after > before {
                (pour.to, pour.litres) = (Place::Jug(jug), after - before);
            }
        }
        pour
    }

    pub(crate) fn apply(self, levels: &mut [u64]) {
        if let Place::Jug(jug) = self.from {
            levels[jug] -= self.litres;
        }
        if let Place::Jug(jug) = self.to {
            levels[jug] += self.litres;
        }
    }
}
