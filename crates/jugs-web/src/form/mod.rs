//! What people type, and what it means.

pub mod order;
pub mod puzzle;

use std::fmt::Display;

use itertools::Itertools;
use jugs_kit::read::NumberError;

pub trait Form: Clone + 'static {
    type Field: Copy + PartialEq;
    type Meaning;

    fn of(meaning: &Self::Meaning) -> Self;

    /// Reads every field, so that each bad one gets its own message.
    fn read(&self) -> Result<Self::Meaning, Errors<Self::Field>>;
}

/// What is wrong, each with the field to say it beside.
pub struct Errors<Field>(Vec<(Field, String)>);

impl<Field: PartialEq> Errors<Field> {
    fn new() -> Self {
        Self(Vec::new())
    }

    /// Passes on a field's value, or keeps its error.
    fn note<T>(&mut self, field: Field, read: Result<T, impl Display>) -> Option<T> {
        read.map_err(|why| self.0.push((field, why.to_string()))).ok()
    }

    pub fn beside(&self, field: Field) -> Option<&str> {
        self.0.iter().find(|(beside, _)| *beside == field).map(|(_, why)| why.as_str())
    }
}

/// Reads a field that takes one number, or one range.
fn number<T>(text: &str, read: fn(&str) -> Result<T, NumberError>) -> Result<T, String> {
    read(text.trim()).map_err(|error| match error {
        NumberError::Missing => "type a number here".into(),
        NumberError::Grouped(text) => format!("{text} is not one number: write it in digits alone"),
        error => error.to_string(),
    })
}

/// Reads a field that takes a list, without the comma that its typist has yet to follow with a number.
fn list<T>(text: &str, read: fn(&str) -> Result<Vec<T>, NumberError>) -> Result<Vec<T>, String> {
    let text = text.trim().trim_end_matches(',');
    if text.is_empty() {
        return Err("type a number for each jug".into());
    }
    for (before, after) in text.split(',').tuple_windows() {
        let before = &before[before.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
        let after = &after[..after.bytes().take_while(u8::is_ascii_digit).count()];
        if (1..=3).contains(&before.len()) && after.len() == 3 {
            let cure = format!("write {before}{after}, or put a space after the comma");
            return Err(format!("{before},{after} could be one number or two: {cure}"));
        }
    }
    read(text).map_err(|error| error.to_string())
}
