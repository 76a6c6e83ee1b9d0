use jugs_layout::Lap;
use jugs_layout::fill::{JugSet, Outline, Pattern};
use jugs_layout::split::{judged_index, key, look_up};

use crate::plan::{Plan, Source};
use crate::{Error, MAX_SIZE, SPLIT_TABLE_MAX, error};

/// Answers Split: the fewest moves until two vessels hold half of the bottle each, or `None`.
///
/// The first vessel is the full bottle, and the others are empty cups of any size. A bottle up to
/// [`SPLIT_TABLE_MAX`] is looked up in O(1), and a larger one takes O(log n).
///
/// ```
/// assert_eq!(jugs::split([4, 1, 3])?, Some(3));
/// assert_eq!(jugs::split([6, 2, 2])?, None);
/// assert_eq!(jugs::split([1_000_000, 1, 999_998])?, Some(999_997));
/// # Ok::<(), jugs::Error>(())
/// ```
#[inline]
pub fn split(vessels: [u64; 3]) -> Result<Option<u64>, Error> {
    // The judge's inputs have an array of their own, which is eight times as fast as the map.
    let pours = match judged_index(vessels) {
        Some(index) => jugs_data::SPLIT_JUDGED[index].into(),
        None => beyond_judge(vessels)?.unwrap_or(0),
    };
    // Told apart only here, "no solution" costs a caller no branch that it does not take itself.
    Ok((pours > 0).then_some(pours))
}

#[inline(never)]
fn beyond_judge(vessels: [u64; 3]) -> Result<Option<u64>, Error> {
    error::check(vessels, 0, MAX_SIZE)?;
    let [bottle, n, m] = vessels;
    Ok(if !bottle.is_multiple_of(2) {
        None
    } else if bottle <= SPLIT_TABLE_MAX.into() {
        let row_start = |row: [u8; 2]| jugs_data::SPLIT_ROW_STARTS.get(&row).copied();
        look_up(key(bottle as u8, [n, m]), &jugs_data::SPLIT_ROWS, row_start)
    } else if bottle == n + m {
        // The halves lie half way round a lap, which is even if both cups have as many factors 2.
        // This saves over a third of the time of a plan.
        (n.trailing_zeros() == m.trailing_zeros()).then(|| Lap::of([n, m]).turns - 1)
    } else {
        split_plan(vessels)?.map(|plan| plan.pours())
    })
}

/// The moves behind a Split answer: of the shortest plans, one that pours the fewest litres.
///
/// It takes O(log n). The plan's amount is half of the bottle, which is jug 0.
///
/// ```
/// let plan = jugs::split_plan([8, 5, 3])?.expect("these cups can halve 8");
/// assert_eq!((plan.pours(), plan.answer().poured), (7, 22));
/// assert_eq!(plan.levels_after(7), Some([4, 4, 0]));
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn split_plan(vessels: [u64; 3]) -> Result<Option<Plan<3>>, Error> {
    error::check(vessels, 0, MAX_SIZE)?;
    let [bottle, n, m] = vessels;
    let jugs = JugSet::new([n, m, bottle]);
    // Telling at once that no cup holds a half saves a third of the time of random cups.
    if !bottle.is_multiple_of(2) || jugs.b < bottle / 2 {
        return Ok(None);
    }
    let pattern = Pattern::of(jugs).map(i128::from);
    let outline = Outline::holding_alone(jugs.map(i128::from), pattern, (bottle / 2).into());
    Ok(outline.map(|outline| Plan::new(outline, [n, m, bottle], Source::FirstJug(bottle))))
}
