//! Spreads a search, wave by wave. Only the first measure counts here.

use super::queue::Queue;
use super::{Progress, Search};
use crate::{Error, Measure};

/// So many repeats may always wait in the queue, unless the limit is near.
const LEAST_SLACK: u32 = 1 << 20;

impl Search {
    /// Adds waves until `is_done` says so of the last, or no state is left.
    pub fn spread(
        &mut self,
        progress: &mut Progress<'_>,
        mut is_done: impl FnMut(&mut Self, usize, &mut Progress<'_>) -> Result<bool, Error>,
    ) -> Result<(), Error> {
        match self.puzzle.measure() {
            Measure::Pours => {
                while !is_done(self, self.waves.last(), progress)?
                    && self.next_by_pours(progress)?
                {}
                Ok(())
            }
            Measure::Litres => {
                let mut queue = Queue::new();
                let mut sweep_at = progress.limit.min(self.slack());
                while !is_done(self, self.waves.last(), progress)?
                    && self.next_by_litres(&mut queue, &mut sweep_at, progress)?
                {}
                // Whether the limit was passed must not depend on when the sweeps fell.
                if self.states() + queue.len() > progress.limit {
                    self.sweep(&mut queue, progress)?;
                }
                Ok(())
            }
        }
    }

    /// Breadth-first search: all that a wave offers is the next wave. Returns whether there is one.
    #[inline]
    fn next_by_pours(&mut self, progress: &mut Progress<'_>) -> Result<bool, Error> {
        for batch in self.waves.last_batches() {
            let batch = &self.waves.states(self.waves.last())[batch];
            self.waves.extend(self.graph.see_offered(batch, progress)?)?;
            progress.reach(self.states())?;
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
        progress: &mut Progress<'_>,
    ) -> Result<bool, Error> {
        for batch in self.waves.last_batches() {
            for offer in
                self.graph.offers(&self.waves.states(self.waves.last())[batch], progress)?
            {
                queue.push(offer.litres, offer.to)?;
            }
            if self.states() + queue.len() > *sweep_at {
                *sweep_at = self.sweep(queue, progress)?;
            }
        }
        let gap = queue.pop(&mut self.graph.seen, |state| self.waves.extend(&[state]))?;
        progress.reach(self.states())?;
        self.waves.close(gap)
    }

    /// Drops the queue's repeats, after which it is known how many states have been reached.
    /// Returns at what count to do so again: when the queue has doubled, or is just past the limit.
    fn sweep(&mut self, queue: &mut Queue, progress: &mut Progress<'_>) -> Result<u64, Error> {
        queue.sweep(&mut self.graph.seen);
        let reached = self.states() + queue.len();
        progress.reach(reached)?;
        Ok((reached + queue.len().max(self.slack())).min(progress.limit + progress.limit / 16))
    }

    fn slack(&self) -> u64 {
        self.puzzle.forced.slack.unwrap_or(LEAST_SLACK).into()
    }
}
