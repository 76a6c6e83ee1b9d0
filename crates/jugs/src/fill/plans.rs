use super::planner::Planner;
use crate::{Error, MAX_SIZE, Measure, Plan, error};

/// The moves behind a Fill answer: the fewest among the plans that pour the fewest litres.
///
/// ```
/// let plan = jugs::fill_plan([3, 5, 8], 4)?;
/// assert_eq!((plan.pours(), plan.answer().poured), (6, 19));
/// assert_eq!(plan.last().map(|step| step.levels), Some([3, 4, 1]));
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn fill_plan(jugs: [u64; 3], target: u64) -> Result<Plan<3>, Error> {
    error::check(jugs, target, MAX_SIZE)?;
    Ok(Planner::new(jugs).plan(target, Measure::Litres))
}

/// The plan with the fewest moves to the amount that [`fill`](super::fill()) gives, and of those
/// one that pours the fewest litres.
///
/// ```
/// assert_eq!(jugs::fill_plan([1, 8, 10], 5)?.pours(), 9);
/// assert_eq!(jugs::shortest_plan([1, 8, 10], 5)?.pours(), 6);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn shortest_plan(jugs: [u64; 3], target: u64) -> Result<Plan<3>, Error> {
    error::check(jugs, target, MAX_SIZE)?;
    Ok(Planner::new(jugs).plan(target, Measure::Pours))
}

/// The fewest moves until some jug holds exactly the target, however many litres they pour, or
/// `None` if no jug ever can. It is how hard the puzzle feels to a player.
///
/// ```
/// assert_eq!(jugs::fewest_pours([3, 5, 8], 4)?, Some(6));
/// assert_eq!(jugs::fewest_pours([2, 4, 8], 5)?, None);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn fewest_pours(jugs: [u64; 3], target: u64) -> Result<Option<u64>, Error> {
    error::check(jugs, target, MAX_SIZE)?;
    let plan = Planner::new(jugs).plan(target, Measure::Pours);
    Ok((plan.answer().amount == target).then_some(plan.pours()))
}

/// How many states the jugs can reach when the last starts full, that start included.
///
/// ```
/// assert_eq!(jugs::reachable_states([3, 5, 8])?, 16);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn reachable_states(jugs: [u64; 3]) -> Result<u64, Error> {
    error::check(jugs, 0, MAX_SIZE)?;
    let planner = Planner::new(jugs);
    Ok(planner.pattern.states(planner.jugs()))
}
