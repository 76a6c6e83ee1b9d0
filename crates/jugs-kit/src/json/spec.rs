use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::RequestError;
use super::request::Keys;
use crate::{Goal, Measure, Puzzle};

/// A puzzle as options, a form or JSON spell it: what is left out has its default.
///
/// It is how a [`Puzzle`] goes through serde.
///
/// ```
/// use jugs_kit::{Goal, Puzzle, Spec};
///
/// let spec: Spec = serde_json::from_str(r#"{"jugs":[3,5],"tap":true,"target":4}"#)?;
/// let puzzle = spec.puzzle()?;
/// assert_eq!(puzzle, Puzzle::with_tap(&[3, 5], Goal::Amount(4))?);
/// assert!(serde_json::to_string(&Spec::from(&puzzle))?.contains(r#""start":[0,0]"#));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Keys")]
#[non_exhaustive]
pub struct Spec {
    /// The sizes.
    pub jugs: Vec<u64>,
    /// Whether there is a tap and a drain.
    pub tap: bool,
    /// The levels at the start. By default the first largest jug is full, or none with a tap.
    pub start: Option<Vec<u64>>,
    /// When the puzzle is solved.
    pub goal: Goal,
    /// The states that no move may enter.
    pub avoid: Vec<Vec<u64>>,
    /// What a plan keeps least.
    pub minimize: Measure,
}

impl Spec {
    /// These jugs and this goal, with every default.
    pub fn new(jugs: Vec<u64>, goal: Goal) -> Self {
        Self { jugs, tap: false, start: None, goal, avoid: Vec::new(), minimize: Measure::Pours }
    }

    /// The puzzle, if the parts agree.
    pub fn puzzle(self) -> Result<Puzzle, RequestError> {
        let mut puzzle =
            if self.tap { Puzzle::with_tap } else { Puzzle::new }(&self.jugs, self.goal)?;
        if let Some(start) = self.start {
            puzzle = puzzle.start(&start)?;
        }
        for state in self.avoid {
            puzzle = puzzle.avoid(&state)?;
        }
        Ok(puzzle.minimize(self.minimize))
    }
}

impl From<&Puzzle> for Spec {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            jugs: puzzle.sizes().to_vec(),
            tap: puzzle.has_tap(),
            start: Some(puzzle.levels().to_vec()),
            goal: puzzle.goal().clone(),
            avoid: puzzle.avoided().to_vec(),
            minimize: puzzle.measure(),
        }
    }
}

/// Writes the puzzle with every default spelled out, so that no later default can change it.
impl Serialize for Spec {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.clone().puzzle().map_err(serde::ser::Error::custom)?;
        let mut object = serializer.serialize_struct("Puzzle", PUZZLE_KEYS)?;
        write_puzzle(&puzzle, &mut object)?;
        object.end()
    }
}

/// How many keys [`write_puzzle`] writes.
pub(super) const PUZZLE_KEYS: usize = 7;

pub(super) fn write_puzzle<S: SerializeStruct>(
    puzzle: &Puzzle,
    object: &mut S,
) -> Result<(), S::Error> {
    object.serialize_field("jugs", puzzle.sizes())?;
    object.serialize_field("tap", &puzzle.has_tap())?;
    object.serialize_field("start", puzzle.levels())?;
    match puzzle.goal() {
        Goal::Amount(target) | Goal::Closest(target) => object.serialize_field("target", target),
        Goal::Levels(levels) => object.serialize_field("goal", levels),
        Goal::Total(total) => object.serialize_field("total", total),
        Goal::Halves => object.serialize_field("halves", &true),
        _ => Err(serde::ser::Error::custom("this goal has no key in JSON")),
    }?;
    object.serialize_field("closest", &matches!(puzzle.goal(), Goal::Closest(_)))?;
    object.serialize_field("avoid", puzzle.avoided())?;
    let measure = match puzzle.measure() {
        Measure::Pours => "pours",
        Measure::Litres => "litres",
    };
    object.serialize_field("minimize", measure)
}
