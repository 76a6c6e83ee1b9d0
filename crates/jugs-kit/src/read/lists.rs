//! Lists of numbers, as people type them into an option or a field.

use std::ops::RangeInclusive;

use super::{NumberError, whole_number};

/// Sizes or levels, such as `3,5` or `3 5`.
pub fn levels(text: &str) -> Result<Vec<u64>, NumberError> {
    items(text).into_iter().map(whole_number).collect()
}

/// Levels of which any may be `_`, such as `4,_,_`.
pub fn goal_levels(text: &str) -> Result<Vec<Option<u64>>, NumberError> {
    let level = |item| (item != "_").then(|| whole_number(item)).transpose();
    items(text).into_iter().map(level).collect()
}

/// `6`, or `6-10`.
pub fn range(text: &str) -> Result<RangeInclusive<u64>, NumberError> {
    let ends = text.split_once(['-', '–']).filter(|(least, _)| !least.is_empty());
    let (least, most) = ends.unwrap_or((text, text));
    Ok(whole_number(least.trim())?..=whole_number(most.trim())?)
}

/// A list has one kind of separator, so that `1,200 1,100` is not taken for four numbers.
fn items(text: &str) -> Vec<&str> {
    match [';', '；', '|', ',', '，'].into_iter().find(|&mark| text.contains(mark)) {
        Some(mark) => text.split(mark).map(str::trim).collect(),
        None => text.split_whitespace().collect(),
    }
}
