use std::fmt;
use std::iter::zip;

/// Where water comes from or goes. It displays as a letter from `A`, as `tap` or as `drain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A jug, numbered from 0.
    Jug(usize),
    /// Fills a jug to the brim.
    Tap,
    /// Takes all that a jug holds.
    Drain,
}

impl Place {
    /// What it displays as. A jug that has no letter is `?`.
    #[inline]
    pub fn name(self) -> &'static str {
        match self {
            Self::Jug(jug) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ".get(jug..=jug).unwrap_or("?"),
            Self::Tap => "tap",
            Self::Drain => "drain",
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One move, which stops when its source is empty or its destination is full. It displays as `B → A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Move {
    /// The source.
    pub from: Place,
    /// The destination.
    pub to: Place,
    /// How much flows.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::formats::whole"))]
    pub litres: u64,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} → {}", self.from, self.to)
    }
}

impl Move {
    /// The move that leads from one state to the next, which must be one move apart.
    #[inline]
    pub fn between(before: &[u64], after: &[u64]) -> Self {
        let mut pour = Self { from: Place::Tap, to: Place::Drain, litres: 0 };
        for (jug, (&before, &after)) in zip(before, after).enumerate() {
            if after < before {
                pour.from = Place::Jug(jug);
                pour.litres = before - after;
            } else if after > before {
                pour.to = Place::Jug(jug);
                pour.litres = after - before;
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
