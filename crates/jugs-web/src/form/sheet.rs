use jugs_kit::OrderError;
use jugs_kit::read::{range, whole_number};

use super::{Form, Mistake, blame, read};
use crate::Sheet;

/// More would take the page too long to lay out, and a class too long to solve.
const MOST_EXERCISES: u64 = 60;
const MOST_MOVES: u64 = 40;

/// A worksheet as it is typed.
#[derive(Clone, PartialEq)]
pub struct SheetForm {
    pub count: String,
    pub jug_count: String,
    pub tap: bool,
    pub moves: String,
    pub max_size: String,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Count,
    JugCount,
    Moves,
    MaxSize,
}

impl Form for SheetForm {
    type Field = Field;
    type Meaning = Sheet;

    fn of(&Sheet { count, jug_count, tap, moves: [least, most], max_size, seed }: &Sheet) -> Self {
        Self {
            count: count.to_string(),
            jug_count: jug_count.to_string(),
            tap,
            moves: if least == most { least.to_string() } else { format!("{least}-{most}") },
            max_size: max_size.to_string(),
            seed,
        }
    }

    fn read(&self) -> Result<Sheet, Mistake<Field>> {
        let count = read(Field::Count, &self.count, whole_number)?;
        if !(1..=MOST_EXERCISES).contains(&count) {
            return Err(blame(Field::Count)(format!(
                "a sheet has 1 to {MOST_EXERCISES} exercises"
            )));
        }
        let jug_count = read(Field::JugCount, &self.jug_count, whole_number)?;
        let (least, most) = read(Field::Moves, &self.moves, range)?.into_inner();
        if most > MOST_MOVES {
            return Err(blame(Field::Moves)(format!("an exercise has at most {MOST_MOVES} moves")));
        }
        let sheet = Sheet {
            count: count as usize,
            jug_count: jug_count.try_into().unwrap_or(usize::MAX),
            tap: self.tap,
            moves: [least, most],
            max_size: read(Field::MaxSize, &self.max_size, whole_number)?,
            seed: self.seed,
        };
        sheet.order().check().map_err(|error| match error {
            OrderError::JugCount => blame(Field::JugCount)(error),
            OrderError::MaxSize { .. } => blame(Field::MaxSize)(error),
            _ => blame(Field::Moves)(error),
        })?;
        Ok(sheet)
    }
}
