//! Reads a plan that is a list of values.

use serde_json::{Map, Value};

use super::{Claim, Reading, Unreadable, grammar, text};
use crate::{Action, Place, Puzzle};

pub fn read(items: &[Value], puzzle: &Puzzle) -> Reading {
    if let Some(lines) = texts(items) {
        return text::plan(&lines.join("\n"), puzzle);
    }
    each(items, puzzle).map_or_else(Reading::Unreadable, Reading::Plan)
}

/// The items, if there are some and all are texts.
fn texts(items: &[Value]) -> Option<Vec<&str>> {
    items.first()?;
    items.iter().map(Value::as_str).collect()
}

fn each(items: &[Value], puzzle: &Puzzle) -> Result<Vec<Claim>, Unreadable> {
    let mut all = Vec::new();
    for item in items {
        all.append(&mut claims(item, puzzle)?);
    }
    Ok(all)
}

fn claims(item: &Value, puzzle: &Puzzle) -> Result<Vec<Claim>, Unreadable> {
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
    let is_exact = |float: &f64| (0.0..1e14).contains(float) && float.fract() == 0.0;
    number.as_u64().or_else(|| number.as_f64().filter(is_exact).map(|float| float as u64))
}
