use std::fmt;
use std::str::FromStr;

/// What a plan keeps least. The other measure breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Measure {
    /// The number of moves. It shows as `pours`, and is also read from `moves`.
    #[default]
    Pours,
    /// The litres poured. It shows as `litres`, and is also read from `liters`.
    Litres,
}

/// Some text names no [`Measure`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected pours (or moves) or litres (or liters)")]
#[non_exhaustive]
pub struct ParseMeasureError;

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pours => "pours",
            Self::Litres => "litres",
        })
    }
}

impl FromStr for Measure {
    type Err = ParseMeasureError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_lowercase().as_str() {
            "pours" | "moves" => Ok(Self::Pours),
            "litres" | "liters" => Ok(Self::Litres),
            _ => Err(ParseMeasureError),
        }
    }
}
