//! Two jugs beside a tap and a drain: any start and any goal in O(log n), with no table.
//!
//! ```
//! use jugs::Measure;
//! use jugs::tap::{self, Goal};
//!
//! assert_eq!(tap::fewest_pours([3, 5], 4)?, Some(6));
//!
//! let plan = tap::plan([3, 5], [2, 2], Goal::Total(7), Measure::Litres)?.expect("2 + 5 is 7");
//! assert_eq!((plan.pours(), plan.poured()), (1, 3));
//! # Ok::<(), jugs::Error>(())
//! ```

mod goal;
mod routes;

use core::iter::zip;

pub use goal::Goal;
use jugs_layout::fill::{JugSet, Outline, Pattern};
use jugs_layout::loops::{Loop, Route};
use jugs_layout::{Lap, Position};
use routes::routes;

use crate::{Error, MAX_SIZE, Measure, Plan, error};

/// The fewest moves from empty jugs until one holds exactly the target, or `None` if none can.
///
/// ```
/// assert_eq!(jugs::tap::fewest_pours([3, 5], 4)?, Some(6));
/// assert_eq!(jugs::tap::fewest_pours([999_999_998, 1_000_000_000], 5)?, None);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn fewest_pours(jugs: [u64; 2], target: u64) -> Result<Option<u64>, Error> {
    check(jugs, [0, 0])?;
    // This is Fill with just enough water for both jugs, where the full jug does not count.
    // Answered so, it takes a tenth of the time of `plan`.
    let jugs = JugSet::new([jugs[0], jugs[1], jugs[0] + jugs[1]]);
    if target > jugs.b {
        return Ok(None);
    }
    let pattern = Pattern::of(jugs).map(i128::from);
    let outline = Outline::holding(jugs.map(i128::from), pattern, target.into());
    Ok(outline.map(|outline| outline.pours as u64))
}

/// The best plan from a start to a goal, or `None` if there is no solution.
///
/// ```
/// use jugs::Measure;
/// use jugs::tap::{self, Goal};
///
/// let goal = Goal::Levels([None, Some(4)]);
/// let plan = tap::plan([3, 5], [0, 0], goal, Measure::Pours)?.expect("the jugs can measure 4");
/// assert_eq!((plan.pours(), plan.poured()), (6, 19));
/// assert_eq!(plan.levels_after(6), Some([3, 4]));
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn plan(
    jugs: [u64; 2],
    start: [u64; 2],
    goal: Goal,
    measure: Measure,
) -> Result<Option<Plan<2>>, Error> {
    check(jugs, start)?;
    let lap = Lap::of(jugs);
    let goal = goal.exact(jugs, lap.gap, remainders(start, lap));
    let ends = goal.ends(jugs, lap);
    let routes = Loop::both(jugs).into_iter().flat_map(|along| routes(start, along));
    let plans = routes.filter_map(|route| follow(route, lap, goal, &ends));
    Ok(plans.min_by_key(|plan| match measure {
        Measure::Pours => (plan.pours().into(), plan.poured()),
        Measure::Litres => (plan.poured(), plan.pours().into()),
    }))
}

/// How many states a start reaches, itself included.
///
/// ```
/// assert_eq!(jugs::tap::reachable_states([3, 5], [0, 0])?, 16);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn reachable_states(jugs: [u64; 2], start: [u64; 2]) -> Result<u64, Error> {
    check(jugs, start)?;
    let lap = Lap::of(jugs);
    let remainders = remainders(start, lap);
    let laps = (0..remainders.len()).filter(|&n| !remainders[..n].contains(&remainders[n])).count();
    // Every move leaves a jug empty or full, so no lap holds a start in which neither is.
    let is_apart = zip(start, jugs).all(|(level, size)| 0 < level && level < size);
    Ok(laps as u64 * 2 * lap.turns + u64::from(is_apart))
}

fn check(jugs: [u64; 2], start: [u64; 2]) -> Result<(), Error> {
    error::check(jugs, 0, MAX_SIZE)?;
    let overfull = zip(start, jugs).find(|(level, size)| level > size);
    overfull.map_or(Ok(()), |(level, size)| Err(Error::Overfull { level, size }))
}

/// What a total can come to leave, divided by the gap: the water of either jug, both or neither.
fn remainders([x, y]: [u64; 2], lap: Lap) -> [u64; 4] {
    [0, x, y, x + y].map(|water| water % lap.gap)
}

/// The plan along a route, if its opening meets the goal or its loop comes to one of the ends.
#[inline]
fn follow(route: Route, lap: Lap, goal: Goal, ends: &[Option<Position>]) -> Option<Plan<2>> {
    if goal.is_met(route.opened()) {
        return Some(Plan::beside_tap(route, 0, 0));
    }
    let from = lap.position(route.opened());
    let run = |&end: &Position| Some((lap.moves_between(route.along, from, end)?, end.levels));
    let (moves, end) = ends.iter().flatten().filter_map(run).min_by_key(|&(moves, _)| moves)?;
    Some(Plan::beside_tap(route, moves, route.along.litres_between(from.levels, end, moves)))
}
