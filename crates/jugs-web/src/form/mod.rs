//! What people type, and what it means.

pub mod puzzle;
pub mod sheet;

use std::fmt::Display;

pub trait Form: Clone + 'static {
    type Field: PartialEq;
    type Meaning;

    fn of(meaning: &Self::Meaning) -> Self;
    fn read(&self) -> Result<Self::Meaning, Mistake<Self::Field>>;
}

/// What is wrong, and the field to say it beside.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<Field> {
    pub field: Field,
    pub why: String,
}

/// Blames an error on a field.
fn blame<Field, E: Display>(field: Field) -> impl FnOnce(E) -> Mistake<Field> {
    |why| Mistake { field, why: why.to_string() }
}

/// A field's text, without the comma that its typist has yet to follow with a number.
fn typed(text: &str) -> Result<&str, &'static str> {
    Some(text.trim().trim_end_matches(',')).filter(|it| !it.is_empty()).ok_or("type a number here")
}

/// Reads a field that must not be blank.
fn read<Field: Copy, T, E: Display>(
    field: Field,
    text: &str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, Mistake<Field>> {
    parse(typed(text).map_err(blame(field))?).map_err(blame(field))
}
