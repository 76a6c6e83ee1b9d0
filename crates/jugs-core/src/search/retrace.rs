//! Finds the best plans by going back through the waves. Only here does the second measure count.
//!
//! Every move from a wave leads to a state that is seen, or that lies beyond the goal. So once the
//! marked states are made unseen, the moves into them are offered again.

use super::marks::{Mark, Marks};
use super::predecessors::Predecessors;
use super::{Progress, Search, unwatched};
use crate::space::{BATCH, State, row};
use crate::{Error, Goal, Plan, memory};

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

    /// Marks the states on the best plans to a goal, and leaves them unseen.
    pub fn retrace(
        &mut self,
        goal: &Goal,
        finish: Finish,
        progress: &mut Progress<'_>,
    ) -> Result<Marks, Error> {
        let (mut marks, half) = (Marks::new(self.puzzle.measure()), self.puzzle.half());
        self.each_batch(finish.wave, |batch, columns| {
            for (index, &state) in batch.iter().enumerate() {
                if goal.miss(half, row(columns, index)) == Some(finish.miss) {
                    marks.push(Mark::goal(state))?;
                }
            }
            Ok(())
        })?;

        let mut predecessors = Predecessors::new(&self.graph, self.waves.span(finish.wave).start)?;
        let mut distance = 0;
        for wave in (0..finish.wave).rev() {
            for state in marks.close_wave() {
                self.graph.seen.remove(state);
                predecessors.add(state, self.puzzle.rules(), &mut self.graph)?;
            }
            distance += u128::from(self.waves.gap(wave + 1));
            let states = self.waves.states(wave);
            // Only the start can have no jug that is empty or full.
            let states = if wave == 0 { states } else { predecessors.among(states)? };
            for batch in states.chunks(BATCH) {
                let mut places = [None; BATCH];
                for &offer in self.graph.offers(batch, progress)? {
                    match (
                        marks.by_move(batch[offer.from as usize], distance, offer),
                        places[offer.from as usize],
                    ) {
                        (Some(mark), Some(place)) => marks.join(place, mark),
                        (Some(mark), None) => places[offer.from as usize] = Some(marks.push(mark)?),
                        (None, _) => {}
                    }
                }
            }
        }
        Ok(marks)
    }

    /// The one plan that is best by both measures. It leaves the search as it was before retracing.
    pub fn best_plan(&mut self, marks: Marks) -> Result<Plan, Error> {
        marks.states().for_each(|state| _ = self.graph.seen.insert(state));
        let path = marks.path(|mark| Ok(marks.after(mark)))?;
        drop(marks);
        self.plan(&path)
    }

    /// Of the plans that are best by the first measure, the one at an index below [`Marks::plans`].
    /// They are in order of the first move in which they differ.
    pub fn nth_plan(&mut self, marks: &Marks, mut index: u64) -> Result<Plan, Error> {
        let path = marks.path(|mark| {
            let offers =
                self.graph.offers(&[mark.state], &mut Progress::new(u64::MAX, &mut unwatched))?;
            // A marked state is unseen, so even a move that pours nothing is offered.
            for &offer in offers.iter().filter(|offer| offer.litres > 0) {
                match marks.by_move(mark.state, marks.distance(mark), offer) {
                    Some(way) if index < way.plans => return Ok(marks.after(way)),
                    Some(way) => index -= way.plans,
                    None => {}
                }
            }
            unreachable!("a state has as many plans as its moves have together")
        })?;
        self.plan(&path)
    }

    fn plan(&mut self, path: &[State]) -> Result<Plan, Error> {
        let jugs = self.puzzle.sizes().len();
        let mut levels = Vec::new();
        memory::reserve(&mut levels, path.len().saturating_mul(jugs))?;
        for batch in path.chunks(BATCH) {
            let columns = self.graph.unpack(batch);
            (0..batch.len()).for_each(|index| levels.extend(row(columns, index)));
        }
        Ok(Plan::new(jugs, levels))
    }
}
