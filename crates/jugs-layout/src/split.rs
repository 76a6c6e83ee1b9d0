//! Split's table maps the key of each solvable input to its fewest pours.

/// The largest bottle in the table.
pub const MAX: u8 = 100;

/// The bottle, the smaller cup and the larger cup.
pub type Key = [u8; 3];

/// The key of a bottle and two cups. Cups can swap, and none ever holds more than the bottle.
#[inline]
pub fn key(bottle: u8, cups: [u64; 2]) -> Key {
    let [n, m] = cups.map(|cup| cup.min(bottle.into()) as u8);
    [bottle, n.min(m), n.max(m)]
}

/// Every key, solvable or not, in ascending order.
pub fn keys() -> impl Iterator<Item = Key> {
    (1..=MAX).flat_map(|s| (1..=s).flat_map(move |n| (n..=s).map(move |m| [s, n, m])))
}
