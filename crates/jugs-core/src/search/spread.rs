//! Spreads a search, wave by wave. Only the first measure counts here.

use super::queue::Queue;
use super::{Meter, Search};
use crate::{Error, Measure};

/// So many repeats may always wait in the queue, unless the limit is near.
const LEAST_SLACK: u64 = 1 << 20;

impl Search {
    /// Adds waves until `is_done` says so of the last, or no state is left.
    pub fn spread(
        &mut self,
        meter: &mut Meter<'_>,
        mut is_done: impl FnMut(&mut Self, usize) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        match self.puzzle.measure() {
            Measure::Pours => {
                while !is_done(self, self.waves.last())? && self.next_by_pours(meter)? {}
                Ok(())
            }
            Measure::Litres => {
                let (mut queue, mut sweep_at) = (Queue::new(), meter.limit.min(LEAST_SLACK));
                while !is_done(self, self.waves.last())?
                    && self.next_by_litres(&mut queue, &mut sweep_at, meter)?
                {}
                // Whether the limit was passed must not depend on when the sweeps fell.
                if self.states() + queue.len() > meter.limit {
                    self.sweep(&mut queue, meter)?;
                }
                Ok(())
            }
        }
    }

    /// Breadth-first search: all that a wave offers is the next wave. Returns whether there is one.
    #[inline]
    fn next_by_pours(&mut self, meter: &mut Meter<'_>) -> Result<bool, Error> {
        for batch in self.waves.batches(self.waves.last()) {
            let offers = self.store.offers(&self.waves.states()[batch], meter)?;
            let first = self.waves.propose(offers.map(|offer| offer.to))?;
            self.waves.admit(first, &mut self.store.seen);
            meter.reach(self.states())?;
        }
        self.waves.close(1)
    }

    /// Dijkstra's algorithm: offers wait in a queue, and the cheapest are the next wave. Returns
    /// whether there is one.
    #[inline]
    fn next_by_litres(
        &mut self,
        queue: &mut Queue,
        sweep_at: &mut u64,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Error> {
        for batch in self.waves.batches(self.waves.last()) {
            for offer in self.store.offers(&self.waves.states()[batch], meter)? {
                queue.push(offer.litres, offer.to)?;
            }
            if self.states() + queue.len() > *sweep_at {
                *sweep_at = self.sweep(queue, meter)?;
            }
        }
        let first = self.waves.states().len();
        let gap = queue
            .pop(&self.store.seen, |state| self.waves.propose([state].into_iter()).map(drop))?;
        self.waves.admit(first, &mut self.store.seen);
        meter.reach(self.states())?;
        self.waves.close(gap)
    }

    /// Drops the queue's repeats, after which it is known how many states have been reached.
    /// Returns at what count to do so again: when the queue has doubled, or is just past the limit.
    fn sweep(&mut self, queue: &mut Queue, meter: &mut Meter<'_>) -> Result<u64, Error> {
        queue.sweep(&mut self.store.seen);
        let reached = self.states() + queue.len();
        meter.reach(reached)?;
        Ok((reached + queue.len().max(LEAST_SLACK)).min(meter.limit + meter.limit / 16))
    }
}
