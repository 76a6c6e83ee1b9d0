use std::fmt;
use std::str::FromStr;

use crate::Error;

/// What a plan keeps least. The other measure breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The number of moves. It shows as `pours`, and is also read from `moves`.
    #[default]
    Pours,
    /// The litres poured. It shows as `litres`, and is also read from `liters`.
    Litres,
}

impl Measure {
    /// What so many moves, which pour so much, cost by this measure.
    pub fn cost(self, pours: u64, poured: u128) -> u128 {
        match self {
            Self::Pours => pours.into(),
            Self::Litres => poured,
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pours => "pours",
            Self::Litres => "litres",
        })
    }
}

impl FromStr for Measure {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "pours" | "moves" => Ok(Self::Pours),
            "litres" | "liters" => Ok(Self::Litres),
            _ => Err(Error::UnknownMeasure),
        }
    }
}
