use std::str::FromStr;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::{Spec, Whole};
use crate::{Attempt, Error, Goal, MAX_SIZE, Measure, Puzzle};

/// One JSON puzzle as `jugs solve` and `jugs grade` take it, with what may come beside it.
///
/// ```
/// let request: jugs_kit::Request = r#"{"id":"w3","jugs":[3,5],"tap":true,"target":4}"#.parse()?;
/// let answer = jugs_kit::solve(&request.puzzle)?;
/// let line = serde_json::to_string(&answer.json().id(request.id.as_deref()).without_plan())?;
/// assert!(line.starts_with(r#"{"id":"w3","jugs""#) && line.ends_with(r#""poured":19}"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Keys")]
#[non_exhaustive]
pub struct Request {
    /// Any value, to be echoed as it was written.
    pub id: Option<Box<RawValue>>,
    /// The puzzle.
    pub puzzle: Puzzle,
    plan: Option<Box<RawValue>>,
}

/// Why keys that are each well formed do not make a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// There is no goal, or more than one.
    #[error("a puzzle needs exactly one of `target`, `goal`, `total` and `halves`")]
    Goals,
    /// `closest` has nothing to be close to.
    #[error("`closest` needs a `target`")]
    Closest,
    /// `minimize` names no measure.
    #[error("`minimize` must be \"pours\" or \"litres\"")]
    Measure,
    /// A size is past [`MAX_SIZE`].
    #[error("a jug is too large: the limit is 10^18 ({MAX_SIZE})")]
    TooLarge,
    /// The parts contradict each other.
    #[error(transparent)]
    Puzzle(#[from] Error),
}

/// Every key that a puzzle may have. Any other is refused, so that a misspelt one changes no answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle such as {\"jugs\":[3,5],\"target\":4}")]
pub(super) struct Keys {
    #[serde(default, deserialize_with = "null_too")]
    id: Option<Box<RawValue>>,
    jugs: Vec<Whole>,
    tap: Option<bool>,
    start: Option<Vec<Whole>>,
    target: Option<Whole>,
    goal: Option<Vec<Option<Whole>>>,
    total: Option<Whole>,
    halves: Option<bool>,
    closest: Option<bool>,
    avoid: Option<Vec<Vec<Whole>>>,
    minimize: Option<String>,
    #[serde(default, deserialize_with = "null_too")]
    plan: Option<Box<RawValue>>,
    // The rest let an answer read back as its puzzle.
    #[serde(rename = "pours")]
    _pours: Option<IgnoredAny>,
    #[serde(rename = "poured")]
    _poured: Option<IgnoredAny>,
    #[serde(rename = "amount")]
    _amount: Option<IgnoredAny>,
    #[serde(rename = "reason")]
    _reason: Option<IgnoredAny>,
    #[serde(rename = "par")]
    _par: Option<IgnoredAny>,
}

/// Tells a `null` from a missing key.
fn null_too<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Box<RawValue>>, D::Error> {
    Deserialize::deserialize(from).map(Some)
}

impl TryFrom<Keys> for Spec {
    type Error = RequestError;

    fn try_from(keys: Keys) -> Result<Self, RequestError> {
        let numbers = |list: Vec<Whole>| list.into_iter().map(|whole| whole.0).collect();
        let closest = keys.closest == Some(true);
        let goal = match (keys.target, keys.goal, keys.total, keys.halves == Some(true)) {
            (Some(Whole(target)), None, None, false) if closest => Goal::Closest(target),
            (None, ..) if closest => return Err(RequestError::Closest),
            (Some(Whole(target)), None, None, false) => Goal::Amount(target),
            (None, Some(levels), None, false) => {
                Goal::Levels(levels.into_iter().map(|level| Some(level?.0)).collect())
            }
            (None, None, Some(Whole(total)), false) => Goal::Total(total),
            (None, None, None, true) => Goal::Halves,
            _ => return Err(RequestError::Goals),
        };
        let measure = keys.minimize.as_deref().map_or(Ok(Measure::Pours), str::parse);
        Ok(Self {
            jugs: numbers(keys.jugs),
            tap: keys.tap == Some(true),
            start: keys.start.map(numbers),
            goal,
            avoid: keys.avoid.into_iter().flatten().map(numbers).collect(),
            minimize: measure.map_err(|_| RequestError::Measure)?,
        })
    }
}

impl TryFrom<Keys> for Request {
    type Error = RequestError;

    fn try_from(mut keys: Keys) -> Result<Self, RequestError> {
        if keys.jugs.iter().any(|size| size.0 > MAX_SIZE) {
            return Err(RequestError::TooLarge);
        }
        let (id, plan) = (keys.id.take().map(on_one_line), keys.plan.take());
        Ok(Self { id, plan, puzzle: Spec::try_from(keys)?.puzzle()? })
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

impl Request {
    /// The plan to grade, if the puzzle came with a `plan`.
    pub fn attempt(&self) -> Option<Attempt> {
        Some(Attempt::from_json(self.plan.as_ref()?.get(), &self.puzzle))
    }
}

impl FromStr for Request {
    type Err = serde_json::Error;

    fn from_str(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }
}
