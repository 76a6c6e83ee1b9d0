//! The types through serde. Formats that people read follow `docs/json.md`. Compact ones, such as
//! postcard, cannot leave out a key or tell a number from a word, so they get every part in order.

mod puzzle;
mod whole;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub(crate) use whole::whole;

use crate::{Measure, Place, Unit};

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

#[derive(Serialize, Deserialize)]
#[serde(remote = "Place")]
enum CompactPlace {
    Jug(usize),
    Tap,
    Drain,
}

/// For people, a place is a jug's number from 0, `"tap"` or `"drain"`.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Place", rename_all = "lowercase")]
enum ReadablePlace {
    Tap,
    Drain,
    #[serde(untagged, deserialize_with = "jug")]
    Jug(usize),
}

fn jug<'de, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    whole(deserializer).map(|jug| jug.try_into().unwrap_or(usize::MAX))
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            ReadablePlace::serialize(self, serializer)
        } else {
            CompactPlace::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const EXPECTED: &str = r#"a place is a jug's number from 0, "tap" or "drain""#;
        if deserializer.is_human_readable() {
            ReadablePlace::deserialize(deserializer).map_err(|_| D::Error::custom(EXPECTED))
        } else {
            CompactPlace::deserialize(deserializer)
        }
    }
}
