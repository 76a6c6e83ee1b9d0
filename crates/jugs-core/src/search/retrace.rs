//! Finds the best plan by going back through the waves. Only here does the second measure count.
//!
//! Every move from a wave leads to a state that is seen, or that lies beyond the goal. So once the
//! marked states are made unseen, the moves into them are offered again.

use super::marks::{Mark, Marks};
use super::suspects::Suspects;
use super::{Meter, Search};
use crate::space::{BATCH, State, row};
use crate::{Error, Goal, Plan, memory};

impl Search {
    /// The best plan to those states of a wave that `miss` the goal by so much. There must be one.
    pub fn retrace(
        &mut self,
        wave: usize,
        goal: &Goal,
        miss: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Plan, Error> {
        let (mut marks, half) = (Marks::new(self.puzzle.measure()), self.puzzle.half());
        self.each_batch(wave, |batch, columns| {
            for (index, &state) in batch.iter().enumerate() {
                if goal.miss(half, row(columns, index)) == Some(miss) {
                    marks.push(Mark::goal(state))?;
                }
            }
            Ok(())
        })?;
        self.mark_back_from(wave, &mut marks, meter)?;
        marks.states().for_each(|state| _ = self.store.seen.insert(state));
        self.plan(&marks.into_path()?)
    }

    fn mark_back_from(
        &mut self,
        last: usize,
        marks: &mut Marks,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let mut suspects = Suspects::new(&self.store, self.waves.span(last).start)?;
        let mut distance = 0;
        for wave in (0..last).rev() {
            for state in marks.close_wave() {
                self.store.seen.remove(state);
                suspects.add_before(state, self.puzzle.rules(), &mut self.store)?;
            }
            distance += u128::from(self.waves.gap(wave + 1));
            let states = &self.waves.states()[self.waves.span(wave)];
            let states = if wave == 0 { states } else { suspects.among(states)? };
            for batch in states.chunks(BATCH) {
                let mut places = [None; BATCH];
                for offer in self.store.offers(batch, meter)? {
                    let earned = marks.earned(batch[offer.from], distance, offer.to, offer.litres);
                    match (earned, places[offer.from]) {
                        (Some(mark), Some(place)) => marks.improve(place, mark),
                        (Some(mark), None) => places[offer.from] = Some(marks.push(mark)?),
                        (None, _) => {}
                    }
                }
            }
        }
        Ok(())
    }

    fn plan(&mut self, path: &[State]) -> Result<Plan, Error> {
        let jugs = self.puzzle.sizes().len();
        let mut levels = Vec::new();
        memory::reserve(&mut levels, path.len().saturating_mul(jugs))?;
        for batch in path.chunks(BATCH) {
            let columns = self.store.unpack(batch);
            (0..batch.len()).for_each(|index| levels.extend(row(columns, index)));
        }
        Ok(Plan::new(jugs, levels))
    }
}
