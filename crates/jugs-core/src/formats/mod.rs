//! The types through serde. Formats that people read follow `docs/json.md`. Compact ones, such as
//! postcard, cannot leave out a key or tell a number from a word, so they get every part in order.

mod place;
mod puzzle;
mod whole;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub(crate) use whole::whole;

use crate::{Levels, Measure, Unit};

/// Writes a type as it displays, and reads it as it parses.
macro_rules! by_name {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

by_name!(Measure);
by_name!(Unit);

impl Serialize for Levels {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
