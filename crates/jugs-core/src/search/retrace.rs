//! Finds the best plans by going back through the waves. Of moves and litres, the waves know only
//! the one that the puzzle minimizes, the *first measure*. The other breaks ties here.
//!
//! The search has kept no moves, so it finds them again. It *marks* the goals in the last wave. Going
//! back, it marks each state that has a move to a mark, if that mark is nearer to the goal by just
//! what the move costs. With jugs of 3 and 5, a tap, and 2 litres to measure:
//!
//! | Wave | States | Marked | Because |
//! | --- | --- | --- | --- |
//! | 2 | (0, 3), (3, 2), (3, 5) | (3, 2) | it meets the goal |
//! | 1 | (0, 5), (3, 0) | (0, 5) | B → A leads to (3, 2) |
//! | 0 | (0, 0) | (0, 0) | tap → B leads to (0, 5) |
//!
//! The graph offers only the moves to states that it has not seen. So it is told to offer the moves
//! to each marked state again. It also offers moves to states beyond the last wave, but those have
//! no mark.

use super::marks::{Mark, Marks};
use super::predecessors::Predecessors;
use super::{Progress, Search, unwatched};
use crate::space::{BATCH, State, row};
use crate::{Goal, Plan, Result, memory};

/// The wave in which the best plans to a goal end.
#[derive(Clone, Copy)]
pub(crate) struct Finish<'a> {
    pub goal: &'a Goal,
    pub wave: usize,
    /// By how much they miss the goal, as only those to the closest amount may.
    pub miss: u64,
}

impl Search {
    /// Spreads until no later wave could meet the goal better, and retraces from there. `None` if
    /// there is no solution.
    pub fn mark_best_plans(&mut self, progress: &mut Progress<'_>) -> Result<Option<Marks>> {
        let goal = self.puzzle.goal().clone();
        let half = self.puzzle.half();
        let least_miss = goal.least_miss(self.puzzle.rules().most_held(self.puzzle.levels()));
        let mut best: Option<Finish<'_>> = None;
        self.spread(progress, |search, wave, _| {
            search.each_batch(wave, |batch, columns| {
                for index in 0..batch.len() {
                    if let Some(miss) = goal.miss(half, row(columns, index))
                        && best.is_none_or(|best| miss < best.miss)
                    {
                        best = Some(Finish { goal: &goal, wave, miss });
                    }
                }
                Ok(())
            })?;
            Ok(best.is_some_and(|best| best.miss == least_miss))
        })?;
        best.map(|finish| self.retrace(finish, progress)).transpose()
    }

    /// Marks the states on the best plans to a goal. The graph goes on offering the moves to them.
    pub fn retrace(&mut self, finish: Finish<'_>, progress: &mut Progress<'_>) -> Result<Marks> {
        let earlier_states = self.waves.span(finish.wave).start;
        let mut predecessors = Predecessors::new(&self.puzzle, &self.graph, earlier_states)?;
        let mut marks = Marks::new(self.puzzle.measure());
        let mut newest = self.mark_goals(finish)?;
        let mut distance = 0;
        for wave in (0..finish.wave).rev() {
            for mark in &newest {
                self.graph.offer_moves_to(mark.state);
                predecessors.add(mark.state, &self.puzzle, &mut self.graph)?;
            }
            marks.add_wave(&mut newest)?;

            // Waves are one move apart, or some litres.
            distance += u128::from(self.waves.gap(wave + 1));
            // Only states with an empty or a full jug are listed, and the start need not have one.
            let states = self.waves.states(wave);
            let states = if wave == 0 { states } else { predecessors.among(states)? };
            for batch in states.chunks(BATCH) {
                let offers = self.graph.offers(batch, progress)?;
                marks.mark_batch(batch, offers, distance, &mut newest)?;
            }
        }
        marks.add_wave(&mut newest)?;
        Ok(marks)
    }

    /// A mark for each state in which a best plan ends.
    fn mark_goals(&mut self, finish: Finish<'_>) -> Result<Vec<Mark>> {
        let half = self.puzzle.half();
        let mut goals = Vec::new();
        self.each_batch(finish.wave, |batch, columns| {
            for (index, &state) in batch.iter().enumerate() {
                if finish.goal.miss(half, row(columns, index)) == Some(finish.miss) {
                    memory::push(&mut goals, Mark::goal(state))?;
                }
            }
            Ok(())
        })?;
        Ok(goals)
    }

    /// The one plan that is best by both measures. It leaves the search as it was before retracing.
    pub fn best_plan(&mut self, marks: Marks) -> Result<Plan> {
        for state in marks.states() {
            self.graph.stop_offering_moves_to(state);
        }
        let path = marks.path(|mark| Ok(marks.after(mark)))?;
        drop(marks);
        self.plan(&path)
    }

    /// Of the plans that are best by the first measure, the one at an index below [`Marks::plans`].
    /// They are in order of the first move in which they differ.
    pub fn nth_plan(&mut self, marks: &Marks, mut index: u64) -> Result<Plan> {
        let path = marks.path(|mark| {
            let offers =
                self.graph.offers(&[mark.state], &mut Progress::new(u64::MAX, &mut unwatched))?;
            // A move that pours nothing would find the state's own mark, at no cost in litres.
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

    fn plan(&mut self, path: &[State]) -> Result<Plan> {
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
