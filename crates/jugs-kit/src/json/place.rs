//! A place is a jug's number from 0, `"tap"` or `"drain"`.

use std::fmt;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserializer, Serializer};

use crate::Place;

#[inline]
pub fn serialize<S: Serializer>(place: &Place, serializer: S) -> Result<S::Ok, S::Error> {
    match *place {
        Place::Jug(jug) => serializer.serialize_u64(jug as u64),
        Place::Tap => serializer.serialize_str("tap"),
        Place::Drain => serializer.serialize_str("drain"),
    }
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Place, D::Error> {
    deserializer.deserialize_any(PlaceVisitor)
}

#[derive(Clone, Copy)]
struct PlaceVisitor;

impl Visitor<'_> for PlaceVisitor {
    type Value = Place;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a jug's number from 0, "tap" or "drain""#)
    }

    fn visit_u64<E: Error>(self, jug: u64) -> Result<Place, E> {
        jug.try_into().map(Place::Jug).map_err(E::custom)
    }

    fn visit_i64<E: Error>(self, jug: i64) -> Result<Place, E> {
        self.visit_u64(
            jug.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(jug), &self))?,
        )
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Place, E> {
        match name {
            "tap" => Ok(Place::Tap),
            "drain" => Ok(Place::Drain),
            _ => Err(E::invalid_value(Unexpected::Str(name), &self)),
        }
    }
}
