//! Reads a plan that is a list of values.

use itertools::Itertools;
use serde_json::{Map, Value};

use super::{Claim, Reading, Result, Unreadable, grammar, text};
use crate::read::whole_number;
use crate::{Action, Place, Puzzle};

pub fn read(items: &[Value], puzzle: &Puzzle) -> Result<Reading> {
    match texts(items) {
        Some(lines) => text::plan(&lines.join("\n"), puzzle),
        None => each(items, puzzle).map(Reading::Plan),
    }
}

/// The items, if there are some and all are texts.
fn texts(items: &[Value]) -> Option<Vec<&str>> {
    items.first()?;
    items.iter().map(Value::as_str).collect()
}

fn each(items: &[Value], puzzle: &Puzzle) -> Result<Vec<Claim>> {
    items.iter().map(|item| claims(item, puzzle)).flatten_ok().collect()
}

fn claims(item: &Value, puzzle: &Puzzle) -> Result<Vec<Claim>> {
    let read = match item {
        Value::String(text) => return grammar::claims(text, Some(puzzle)),
        // `["pour", "B", "A"]`
        Value::Array(parts) if let Some(words) = texts(parts) => {
            return grammar::claims(&words.join(", "), Some(puzzle));
        }
        Value::Array(levels) if levels.iter().all(Value::is_number) => state(levels, puzzle),
        Value::Array(items) => return each(items, puzzle),
        Value::Object(keys) => action(keys, puzzle).or_else(|| named_state(keys, puzzle)),
        _ => None,
    };
    read.ok_or_else(|| Unreadable::not_a_move(&item.to_string()))
}

/// `[0, 5]`
fn state(levels: &[Value], puzzle: &Puzzle) -> Option<Vec<Claim>> {
    let levels: Vec<u64> = levels.iter().map(whole).collect::<Option<_>>()?;
    (levels.len() == puzzle.sizes().len()).then(|| vec![Claim::State { levels, may_repeat: false }])
}

/// `{"A": 0, "B": 5}`
fn named_state(keys: &Map<String, Value>, puzzle: &Puzzle) -> Option<Vec<Claim>> {
    let level = |jug| {
        let is_named = |name: &str| grammar::place(name, puzzle) == Some(Place::Jug(jug));
        keys.iter().find(|(name, _)| is_named(name)).map(|(_, level)| level.clone())
    };
    state(&(0..keys.len()).map(level).collect::<Option<Vec<_>>>()?, puzzle)
}

/// `{"from": 1, "to": "drain"}`, perhaps with `"litres"`.
fn action(keys: &Map<String, Value>, puzzle: &Puzzle) -> Option<Vec<Claim>> {
    let place = |key: &str| match keys.get(key)? {
        Value::String(name) => grammar::place(name, puzzle),
        number => Some(Place::Jug(whole(number)?.try_into().ok()?)),
    };
    let mut claims = vec![Claim::Move(Action { from: place("from")?, to: place("to")? })];
    for (key, value) in keys {
        match key.as_str() {
            "from" | "to" => {}
            "litres" | "liters" => claims.push(Claim::Pours(whole(value)?)),
            _ => return None,
        }
    }
    Some(claims)
}

/// `4`, or a data frame's `4.0`.
fn whole(number: &Value) -> Option<u64> {
    number.as_u64().or_else(|| whole_number(&number.as_f64()?.to_string()).ok())
}
