use std::fmt;
use std::str::FromStr;

use crate::Error;

/// What a puzzle's numbers count. It only labels them: nothing is converted.
///
/// It displays in the plural, and parses from that or the singular.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each name says all there is to say")]
pub enum Unit {
    #[default]
    Litres,
    Gallons,
    Quarts,
    Pints,
    Ounces,
    Cups,
    Millilitres,
}

impl Unit {
    /// Every unit.
    pub const ALL: [Self; 7] = {
        use Unit::*;
        [Litres, Gallons, Quarts, Pints, Ounces, Cups, Millilitres]
    };

    /// Its name after any number but 1.
    pub fn plural(self) -> &'static str {
        match self {
            Self::Litres => "litres",
            Self::Gallons => "gallons",
            Self::Quarts => "quarts",
            Self::Pints => "pints",
            Self::Ounces => "ounces",
            Self::Cups => "cups",
            Self::Millilitres => "ml",
        }
    }

    /// Its name after 1.
    pub fn singular(self) -> &'static str {
        self.plural().trim_end_matches('s')
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.plural())
    }
}

impl FromStr for Unit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.to_ascii_lowercase().replace("liter", "litre");
        let is_named = |unit: &Self| name == unit.plural() || name == unit.singular();
        Self::ALL.into_iter().find(is_named).ok_or(Error::UnknownUnit)
    }
}
