use std::io;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::place;
use super::spec::{PUZZLE_KEYS, write_puzzle};
use crate::{Answer, Goal, Move, Place, Printer, Solution};

/// An answer for serde: its puzzle with every default spelled out, its counts and its plan.
///
/// The plan is streamed, however long it is.
#[derive(Clone, Copy, Debug)]
pub struct Json<'a> {
    answer: &'a Answer,
    id: Option<&'a RawValue>,
    with_par: bool,
    with_plan: bool,
}

impl Answer {
    /// The JSON that the answer itself serializes as, with options.
    pub fn json(&self) -> Json<'_> {
        Json { answer: self, id: None, with_par: false, with_plan: true }
    }
}

impl<'a> Json<'a> {
    /// Echoes a request's `id`.
    #[must_use]
    pub fn id(self, id: Option<&'a RawValue>) -> Self {
        Self { id, ..self }
    }

    /// Adds `par`, as a grade has it.
    #[must_use]
    pub fn with_par(self) -> Self {
        Self { with_par: true, ..self }
    }

    /// Leaves out `plan`.
    #[must_use]
    pub fn without_plan(self) -> Self {
        Self { with_plan: false, ..self }
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, solution) = (self.answer.puzzle(), self.answer.solution());
        let is_closest = matches!(puzzle.goal(), Goal::Closest(_));
        let optional =
            [self.id.is_some(), self.with_par, is_closest, self.with_plan, solution.is_none()];
        let keys = PUZZLE_KEYS + 2 + optional.into_iter().map(usize::from).sum::<usize>();

        let mut object = serializer.serialize_struct("Answer", keys)?;
        if let Some(id) = self.id {
            object.serialize_field("id", id)?;
        }
        write_puzzle(puzzle, &mut object)?;
        if self.with_par {
            object.serialize_field("par", &solution.map(Solution::par))?;
        }
        object.serialize_field("pours", &solution.map(Solution::pours))?;
        object.serialize_field("poured", &solution.map(Solution::poured))?;
        if is_closest {
            object.serialize_field("amount", &solution.and_then(Solution::amount))?;
        }
        if self.with_plan {
            object.serialize_field("plan", &solution.map(Moves))?;
        }
        if let Some(reason) = self.answer.reason() {
            object.serialize_field("reason", &format_args!("{reason}"))?;
        }
        object.end()
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl Solution {
    /// Prints the list of moves alone, as serde would but several times as fast.
    pub fn print_json_plan(&self, out: &mut Printer<'_>) -> io::Result<()> {
        let place = |place, out: &mut Printer<'_>| match place {
            Place::Jug(jug) => _ = out.number(jug as u64),
            Place::Tap => _ = out.put(r#""tap""#),
            Place::Drain => _ = out.put(r#""drain""#),
        };
        out.put("[");
        self.each_step(0..self.pours(), |index, pour, _| {
            place(pour.from, out.put_first(",", usize::from(index > 0)).put(r#"{"from":"#));
            place(pour.to, out.put(r#","to":"#));
            out.put(r#","litres":"#).number(pour.litres).put("}").spill()
        })?;
        out.put("]");
        Ok(())
    }
}

struct Moves<'a>(&'a Solution);

#[derive(Serialize)]
struct Listed {
    #[serde(with = "place")]
    from: Place,
    #[serde(with = "place")]
    to: Place,
    litres: u64,
}

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let listed = |Move { from, to, litres }| Listed { from, to, litres };
        serializer.collect_seq(self.0.steps().map(|step| listed(step.pour)))
    }
}
