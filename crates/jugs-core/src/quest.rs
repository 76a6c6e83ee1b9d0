use crate::search::{Meter, Search};
use crate::{Error, Outcome, Puzzle};

/// The first wave that comes so near to the goal.
#[derive(Clone, Copy)]
struct Find {
    miss: u64,
    wave: usize,
}

/// Spreads a search until no later wave could meet the goal better.
pub(crate) fn pursue(
    puzzle: &Puzzle,
    mut search: Search,
    meter: &mut Meter<'_>,
) -> Result<Outcome, Error> {
    let goal = puzzle.goal();
    let least_miss = goal.least_miss(puzzle.rules().most_held(puzzle.levels()));
    let mut best: Option<Find> = None;
    search.spread(meter, |search, wave| {
        search.each_batch(wave, |batch, columns| {
            if let Some(miss) = goal.nearest(puzzle.half(), columns, batch.len())
                && best.is_none_or(|best| miss < best.miss)
            {
                best = Some(Find { miss, wave });
            }
            Ok(())
        })?;
        Ok(best.is_some_and(|best| best.miss == least_miss))
    })?;
    let retrace = |Find { miss, wave }| search.retrace(wave, goal, miss, meter);
    Ok(Outcome { plan: best.map(retrace).transpose()?, states: search.states() })
}
