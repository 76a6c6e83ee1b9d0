//! Turns a puzzle with fractions into the same one in whole numbers.

use itertools::Itertools;
use num_integer::gcd;

/// Lists of numbers, all multiplied by the least factor that makes them whole. `_` stays as it is.
/// `None` if they are whole already, or are not plain decimals.
///
/// ```
/// let scaled = jugs_kit::read::in_whole_numbers(&["1.5,2.5", "2", "_,0.5"]).unwrap();
/// assert_eq!(scaled.factor, 2);
/// assert_eq!(scaled.lists, ["3,5", "4", "_,1"]);
/// ```
pub fn in_whole_numbers(lists: &[&str]) -> Option<Scaled> {
    let parse = |list: &&str| list.split(',').map(|cell| millionths(cell.trim())).collect();
    let lists: Vec<Vec<Option<u128>>> = lists.iter().map(parse).collect::<Option<_>>()?;
    let step = lists.iter().flatten().flatten().copied().fold(MILLION, gcd);
    let whole = |cell: &Option<u128>| cell.map_or("_".into(), |it| (it / step).to_string());
    let lists = lists.iter().map(|list| list.iter().map(whole).join(","));
    (step < MILLION).then(|| Scaled { factor: (MILLION / step) as u64, lists: lists.collect() })
}

/// What [`in_whole_numbers`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scaled {
    /// What every number was multiplied by.
    pub factor: u64,
    /// The lists, in their order.
    pub lists: Vec<String>,
}

const PLACES: usize = 6;
const MILLION: u128 = 1_000_000;

/// A decimal exactly, with `None` inside for `_`.
fn millionths(cell: &str) -> Option<Option<u128>> {
    if cell == "_" {
        return Some(None);
    }
    let (whole, fraction) = cell.split_once('.').unwrap_or((cell, ""));
    let digits = (!cell.is_empty() && fraction.len() <= PLACES)
        .then(|| format!("{whole}{fraction:0<PLACES$}"))?;
    digits.parse().ok().map(Some)
}
