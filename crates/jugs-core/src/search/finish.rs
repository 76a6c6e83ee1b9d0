use super::{Marks, Progress, Search};
use crate::Error;
use crate::space::row;

/// The wave in which the best plans end.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    pub wave: usize,
    /// By how much they miss the goal, as only those to the closest amount may.
    pub miss: u64,
}

impl Search {
    /// Spreads until no later wave could meet the goal better, and retraces from there. `None` if
    /// there is no solution.
    pub fn mark_best_plans(&mut self, progress: &mut Progress<'_>) -> Result<Option<Marks>, Error> {
        let (goal, half) = (self.puzzle.goal().clone(), self.puzzle.half());
        let least_miss = goal.least_miss(self.puzzle.rules().most_held(self.puzzle.levels()));
        let mut best: Option<Finish> = None;
        self.spread(progress, |search, wave, _| {
            search.each_batch(wave, |batch, columns| {
                for index in 0..batch.len() {
                    if let Some(miss) = goal.miss(half, row(columns, index))
                        && best.is_none_or(|best| miss < best.miss)
                    {
                        best = Some(Finish { wave, miss });
                    }
                }
                Ok(())
            })?;
            Ok(best.is_some_and(|best| best.miss == least_miss))
        })?;
        best.map(|finish| self.retrace(&goal, finish, progress)).transpose()
    }
}
