use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::whole::Whole;
use crate::{Error, Goal, Measure, Puzzle, Unit};

/// A puzzle in a compact format. A new part needs a new version of saved games.
#[derive(Serialize, Deserialize)]
struct Parts {
    jugs: Vec<u64>,
    tap: bool,
    drain: bool,
    start: Option<Vec<u64>>,
    goal: Goal,
    avoid: Vec<Vec<u64>>,
    minimize: Measure,
    unit: Unit,
}

/// A puzzle as people write it. Any other key is refused, so that a misspelt one changes no answer.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a puzzle such as {\"jugs\":[3,5],\"target\":4}")]
struct Keys {
    jugs: Vec<Whole>,
    tap: Option<bool>,
    drain: Option<bool>,
    start: Option<Vec<Whole>>,
    target: Option<Whole>,
    goal: Option<Vec<Option<Whole>>>,
    total: Option<Whole>,
    halves: Option<bool>,
    closest: Option<bool>,
    avoid: Option<Vec<Vec<Whole>>>,
    minimize: Option<Measure>,
    unit: Option<Unit>,
}

impl Keys {
    fn into_parts(self) -> Result<Parts, &'static str> {
        let numbers = |list: Vec<Whole>| list.into_iter().map(|whole| whole.0).collect();
        let tap = self.tap == Some(true);
        let closest = self.closest == Some(true);
        let goal = match (self.target, self.goal, self.total, self.halves == Some(true)) {
            (Some(Whole(target)), None, None, false) if closest => Goal::Closest(target),
            (None, ..) if closest => return Err("`closest` needs a `target`"),
            (Some(Whole(target)), None, None, false) => Goal::Amount(target),
            (None, Some(levels), None, false) => {
                Goal::Levels(levels.into_iter().map(|level| Some(level?.0)).collect())
            }
            (None, None, Some(Whole(total)), false) => Goal::Total(total),
            (None, None, None, true) => Goal::Halves,
            _ => {
                return Err("a puzzle needs exactly one of `target`, `goal`, `total` and `halves`");
            }
        };
        Ok(Parts {
            jugs: numbers(self.jugs),
            tap,
            drain: self.drain.unwrap_or(tap),
            start: self.start.map(numbers),
            goal,
            avoid: self.avoid.into_iter().flatten().map(numbers).collect(),
            minimize: self.minimize.unwrap_or_default(),
            unit: self.unit.unwrap_or_default(),
        })
    }
}

impl Parts {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            jugs: puzzle.sizes().to_vec(),
            tap: puzzle.has_tap(),
            drain: puzzle.has_drain(),
            start: Some(puzzle.levels().to_vec()),
            goal: puzzle.goal().clone(),
            avoid: puzzle.avoided().to_vec(),
            minimize: puzzle.measure(),
            unit: puzzle.unit(),
        }
    }

    fn into_puzzle(self) -> Result<Puzzle, Error> {
        let mut puzzle = Puzzle::usual(&self.jugs, self.tap, self.goal)?;
        if let Some(start) = self.start {
            puzzle = puzzle.start(&start)?;
        }
        for state in self.avoid {
            puzzle = puzzle.avoid(&state)?;
        }
        Ok(puzzle.drain(self.drain).minimize(self.minimize).in_unit(self.unit))
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts = if deserializer.is_human_readable() {
            Keys::deserialize(deserializer)?.into_parts().map_err(de::Error::custom)?
        } else {
            Parts::deserialize(deserializer)?
        };
        parts.into_puzzle().map_err(de::Error::custom)
    }
}

/// The present levels are written as the start, and the limit on states is left out.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.half() != self.goal().half_of(self.levels()) {
            return Err(ser::Error::custom("the water to halve has changed: store the start"));
        }
        if !serializer.is_human_readable() {
            return Parts::of(self).serialize(serializer);
        }
        // Defaults are spelled out, so that no later one can change the puzzle. But progress is
        // stored under this text, so a key that came after version 1 stands only where it is needed.
        let has_drain_key = self.has_drain() != self.has_tap();
        let has_unit_key = self.unit() != Unit::default();
        let count = 7 + usize::from(has_drain_key) + usize::from(has_unit_key);
        let mut keys = serializer.serialize_struct("Puzzle", count)?;
        keys.serialize_field("jugs", self.sizes())?;
        keys.serialize_field("tap", &self.has_tap())?;
        if has_drain_key {
            keys.serialize_field("drain", &self.has_drain())?;
        }
        keys.serialize_field("start", self.levels())?;
        match self.goal() {
            Goal::Amount(target) | Goal::Closest(target) => keys.serialize_field("target", target),
            Goal::Levels(levels) => keys.serialize_field("goal", levels),
            Goal::Total(total) => keys.serialize_field("total", total),
            Goal::Halves => keys.serialize_field("halves", &true),
        }?;
        keys.serialize_field("closest", &matches!(self.goal(), Goal::Closest(_)))?;
        keys.serialize_field("avoid", self.avoided())?;
        keys.serialize_field("minimize", &self.measure())?;
        if has_unit_key {
            keys.serialize_field("unit", &self.unit())?;
        }
        keys.end()
    }
}
