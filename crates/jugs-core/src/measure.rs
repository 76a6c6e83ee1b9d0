use crate::Error;

/// What a plan keeps least. The other measure breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive, parse_err_ty = Error, parse_err_fn = unknown)]
pub enum Measure {
    /// The number of moves. It shows as `pours`, and is also read from `moves`.
    #[default]
    #[strum(to_string = "pours", serialize = "moves")]
    Pours,
    /// The litres poured. It shows as `litres`, and is also read from `liters`.
    #[strum(to_string = "litres", serialize = "liters")]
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

fn unknown(_name: &str) -> Error {
    Error::UnknownMeasure
}
