//! The judges, a file each.

mod boj2251;
pub(crate) mod fill;
mod poj3414;
mod pour1;
mod split;
mod uva571;

pub use fill::Fill;
pub use split::Split;

use crate::Judge;

/// Every judge.
pub static JUDGES: [&dyn Judge; 6] =
    [&Fill, &Split, &pour1::Pour1, &poj3414::Poj3414, &uva571::Uva571, &boj2251::Boj2251];

/// The judge of this name, in any letter case.
pub fn named(name: &str) -> Option<&'static dyn Judge> {
    JUDGES.into_iter().find(|judge| judge.name().eq_ignore_ascii_case(name))
}
