//! The judges, a file each.

mod boj2251;
pub(crate) mod fill;
mod poj3414;
mod pour1;
pub(crate) mod split;
mod uva571;

pub use fill::FILL;
pub use split::{ANY_CUPS, SPLIT};

use crate::Judge;

/// Every judge.
pub static JUDGES: [&Judge; 6] =
    [&FILL, &SPLIT, &pour1::POUR1, &poj3414::POJ3414, &uva571::UVA571, &boj2251::BOJ2251];

/// The judge of this name or alias, in any letter case.
pub fn named(name: &str) -> Option<&'static Judge> {
    let is_named = |known: &str| known.eq_ignore_ascii_case(name);
    JUDGES.into_iter().find(|judge| is_named(judge.name) || judge.alias.is_some_and(is_named))
}
