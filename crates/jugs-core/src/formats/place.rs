//! For people, a place is a jug's number from 0, `"tap"` or `"drain"`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::whole;
use crate::Place;

#[derive(Serialize, Deserialize)]
#[serde(remote = "Place")]
enum Compact {
    Jug(usize),
    Tap,
    Drain,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Place", rename_all = "lowercase")]
enum Readable {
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
            Readable::serialize(self, serializer)
        } else {
            Compact::serialize(self, serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const EXPECTED: &str = r#"a place is a jug's number from 0, "tap" or "drain""#;
        if deserializer.is_human_readable() {
            Readable::deserialize(deserializer).map_err(|_| serde::de::Error::custom(EXPECTED))
        } else {
            Compact::deserialize(deserializer)
        }
    }
}
