use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::read::escaped;
use crate::{Attempt, Goal, MAX_SIZE, Puzzle};

/// The keys that `jugs` writes beside a puzzle. They are passed over, so that a line reads back.
const OUR_KEYS: [&str; 9] =
    ["pours", "poured", "amount", "reason", "par", "prompt", "answer", "best_plans", "plans"];

/// One JSON puzzle as `jugs solve` and `jugs grade` take it, with what may stand beside it.
///
/// ```
/// let request: jugs_kit::Request = r#"{"id":"w3","jugs":[3,5],"tap":true,"target":4}"#.parse()?;
/// let answer = jugs_kit::solve(&request.puzzle)?;
/// let line = serde_json::to_string(&request.reply(answer.json().without_plan()))?;
/// assert!(line.starts_with(r#"{"id":"w3","jugs""#) && line.ends_with(r#""poured":19}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Request {
    /// The puzzle.
    pub puzzle: Puzzle,
    id: Option<Box<RawValue>>,
    plan: Option<Box<RawValue>>,
}

impl Request {
    /// Its `id` as it was written, but safe to show and not too long.
    pub fn id(&self) -> Option<impl Display> {
        self.id.as_ref().map(|id| escaped(id.get(), 200))
    }

    /// A JSON object, with this request's `id` before its keys.
    pub fn reply(&self, object: impl Serialize) -> impl Serialize {
        #[derive(Serialize)]
        struct Reply<'a, T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            id: Option<&'a RawValue>,
            #[serde(flatten)]
            object: T,
        }
        Reply { id: self.id.as_deref(), object }
    }

    /// The reply to grade, if the puzzle came with a `plan`, as [`Attempt::from_value`] reads it.
    pub fn attempt(&self) -> Option<Attempt> {
        let json = self.plan.as_ref()?.get();
        // A reply that was cut off within a character ends in half of one, such as `\ud83d`, which
        // serde refuses. `\ue83d` is a whole character, and is no more a part of any move.
        let mended = || json.replace(r"\ud", r"\ue").replace(r"\uD", r"\ue");
        let reply = serde_json::from_str(json).or_else(|_| serde_json::from_str(&mended()));
        Some(Attempt::from_value(&reply.unwrap_or_default(), &self.puzzle))
    }
}

impl FromStr for Request {
    type Err = serde_json::Error;

    fn from_str(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(RequestVisitor)
    }
}

struct RequestVisitor;

impl<'de> Visitor<'de> for RequestVisitor {
    type Value = Request;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a puzzle such as {"jugs":[3,5],"target":4}"#)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Request, A::Error> {
        let mut keys = PuzzleKeys { map, id: None, plan: None, has_amount: false };
        let puzzle = Puzzle::deserialize(MapAccessDeserializer::new(&mut keys))?;
        if puzzle.sizes().iter().any(|&size| size > MAX_SIZE) {
            let why = format!("a jug is too large: the limit is 10^18 ({MAX_SIZE})");
            return Err(Error::custom(why));
        }
        // Only `jugs fill --json` writes that, and its lines leave Fill's rules unsaid.
        if keys.has_amount && !matches!(puzzle.goal(), Goal::Closest(_)) {
            return Err(Error::custom(
                "like a line of `jugs fill`, this does not state its whole puzzle: add its `start`, \
                 \"closest\":true and \"minimize\":\"litres\", or leave out `amount`",
            ));
        }
        Ok(Request { puzzle, id: keys.id.map(on_one_line), plan: keys.plan })
    }
}

/// An object's keys as a [`Puzzle`] sees them: the others are taken out on the way.
struct PuzzleKeys<A> {
    map: A,
    id: Option<Box<RawValue>>,
    plan: Option<Box<RawValue>>,
    has_amount: bool,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for PuzzleKeys<A> {
    type Error = A::Error;

    fn next_key_seed<K>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error>
    where
        K: DeserializeSeed<'de>,
    {
        while let Some(Key(key)) = self.map.next_key()? {
            match &*key {
                "id" if self.id.is_none() => self.id = Some(self.map.next_value()?),
                "plan" if self.plan.is_none() => self.plan = Some(self.map.next_value()?),
                "id" | "plan" => return Err(Error::custom(format!("duplicate field `{key}`"))),
                key if OUR_KEYS.contains(&key) => {
                    let value: Option<IgnoredAny> = self.map.next_value()?;
                    self.has_amount |= key == "amount" && value.is_some();
                }
                key => return seed.deserialize(key.into_deserializer()).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// A line break in JSON is never inside a string, so it can go.
fn on_one_line(value: Box<RawValue>) -> Box<RawValue> {
    const BREAKS: [char; 2] = ['\n', '\r'];
    if !value.get().contains(BREAKS) {
        return value;
    }
    RawValue::from_string(value.get().split(BREAKS).map(str::trim).collect()).unwrap_or(value)
}
