//! Split's tables of fewest moves, in which 0 means "no solution". An array holds the judge's inputs,
//! where the bottle exactly fills both cups. For the others, a map leads from the bottle and the
//! smaller cup to a *row*, which has an entry for each larger cup that could hold a half.

use core::ops::RangeInclusive;

/// The largest bottle in the tables.
pub const MAX: u8 = 100;

/// How many inputs the judge allows.
pub const JUDGED: usize = judged_below(MAX as usize + 1);

/// The bottle, the smaller cup and the larger cup.
pub type Key = [u8; 3];

/// Where a bottle and two cups lie in the array, if the judge allows them.
#[inline(always)]
pub fn judged_index([bottle, n, m]: [u64; 3]) -> Option<usize> {
    let is_judged = bottle <= MAX.into() && (1..bottle).contains(&n) && m == bottle - n;
    is_judged.then(|| judged_below(bottle as usize) + n as usize - 1)
}

/// A bottle of `s` has `s − 1` pairs of cups.
#[inline(always)]
const fn judged_below(bottle: usize) -> usize {
    (bottle - 1) * (bottle - 2) / 2
}

/// The key of a bottle and two cups. Cups can swap, and none ever holds more than the bottle.
#[inline]
pub fn key(bottle: u8, cups: [u64; 2]) -> Key {
    let [n, m] = cups.map(|cup| cup.min(bottle.into()) as u8);
    [bottle, n.min(m), n.max(m)]
}

/// The larger cups in the row of a bottle and a smaller cup.
#[inline]
pub fn row([bottle, n]: [u8; 2]) -> RangeInclusive<u8> {
    n.max(bottle / 2)..=bottle
}

/// The fewest moves for a key, given all the rows and where that of a bottle and a cup starts.
#[inline]
pub fn look_up(
    [bottle, n, m]: Key,
    rows: &[u8],
    row_start: impl FnOnce([u8; 2]) -> Option<u16>,
) -> Option<u64> {
    let column = m.checked_sub(*row([bottle, n]).start())?;
    let start = row_start([bottle, n])?;
    let pours = rows[usize::from(start) + usize::from(column)];
    (pours > 0).then_some(pours.into())
}

/// Every key, solvable or not, in ascending order.
pub fn keys() -> impl Iterator<Item = Key> {
    (1..=MAX).flat_map(|s| (1..=s).flat_map(move |n| (n..=s).map(move |m| [s, n, m])))
}
