use jugs_layout::split::key;

use crate::{Error, MAX_SIZE, SPLIT_TABLE_MAX};

/// Answers Split: the fewest pours until two vessels hold half of the bottle each, or `None`.
///
/// The first vessel is the full bottle, and the others are empty cups. A bottle up to
/// [`SPLIT_TABLE_MAX`] is looked up in O(1), whatever the cups. A larger one takes O(log n), and
/// gives [`Error::NeedsSearch`] unless it is odd or exactly fills both cups.
///
/// ```
/// assert_eq!(jugs::split([4, 1, 3])?, Some(3));
/// assert_eq!(jugs::split([6, 2, 2])?, None);
/// assert_eq!(jugs::split([1_000_000, 1, 999_999])?, Some(999_999));
/// assert_eq!(jugs::split([1_000_000, 1, 999_998]), Err(jugs::Error::NeedsSearch));
/// # Ok::<(), jugs::Error>(())
/// ```
#[inline]
pub fn split(vessels: [u64; 3]) -> Result<Option<u64>, Error> {
    Error::check(vessels, 0, MAX_SIZE)?;
    let [bottle, n, m] = vessels;
    if !bottle.is_multiple_of(2) {
        Ok(None)
    } else if bottle <= SPLIT_TABLE_MAX.into() {
        Ok(jugs_data::SPLIT.get(&key(bottle as u8, [n, m])).map(|&pours| pours.into()))
    } else if bottle == n + m {
        let units = bottle / gcd(n, m);
        Ok(units.is_multiple_of(2).then(|| units - 1))
    } else {
        Err(Error::NeedsSearch)
    }
}

fn gcd(mut x: u64, mut y: u64) -> u64 {
    while y != 0 {
        (x, y) = (y, x % y);
    }
    x
}
