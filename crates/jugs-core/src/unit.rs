use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use crate::Error;

/// What a puzzle's numbers count. It only labels them: nothing is converted.
///
/// It displays in the plural, and parses from that or the singular.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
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
    #[strum(to_string = "ml")]
    Millilitres,
}

impl Unit {
    /// Every unit.
    pub const ALL: [Self; 7] = *Self::VARIANTS.as_array().expect("there are seven");

    /// Its name after any number but 1.
    pub fn plural(self) -> &'static str {
        self.into()
    }

    /// Its name after 1.
    pub fn singular(self) -> &'static str {
        self.plural().trim_end_matches('s')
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
