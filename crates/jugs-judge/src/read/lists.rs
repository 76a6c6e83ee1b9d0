//! Lists of numbers, as people type them into an option or a field.

use std::ops::RangeInclusive;

use super::cells::Separator;
use super::{Fault, whole_number};

/// Sizes or levels, such as `3,5` or `3 5`.
pub fn levels(text: &str) -> Result<Vec<u64>, Fault> {
    Separator::of(text).cells(text).map(whole_number).collect()
}

/// Levels of which any may be `_`, such as `4,_,_`.
pub fn goal_levels(text: &str) -> Result<Vec<Option<u64>>, Fault> {
    let level = |cell| (cell != "_").then(|| whole_number(cell)).transpose();
    Separator::of(text).cells(text).map(level).collect()
}

/// `6`, or `6-10`.
pub fn range(text: &str) -> Result<RangeInclusive<u64>, Fault> {
    let ends = text.split_once(['-', '–']).filter(|(least, _)| !least.is_empty());
    let (least, most) = ends.unwrap_or((text, text));
    Ok(whole_number(least.trim())?..=whole_number(most.trim())?)
}
