//! Spreads a search, wave by wave. Only the first measure counts here.

use super::queue::Queue;
use super::{Progress, Search};
use crate::{Measure, Result};

/// So many repeats may always wait in the queue, unless the limit is near.
const LEAST_SLACK: u32 = 1 << 20;

impl Search {
    /// Adds waves until `is_done` says so of the last, or no state is left.
    pub fn spread(
        &mut self,
        progress: &mut Progress<'_>,
        mut is_done: impl FnMut(&mut Self, usize, &mut Progress<'_>) -> Result<bool>,
    ) -> Result {
        match self.puzzle.measure() {
            Measure::Pours => {
                while !is_done(self, self.waves.last(), progress)? {
                    if !self.next_by_pours(progress)? {
                        break;
                    }
                }
            }
            Measure::Litres => {
                let mut queue = Queue::new(progress.limit.min(self.slack()));
                while !is_done(self, self.waves.last(), progress)? {
                    if !self.next_by_litres(&mut queue, progress)? {
                        break;
                    }
                }
                // Whether the limit was passed must not depend on when the sweeps fell.
                if self.reached(&queue) > progress.limit {
                    self.sweep(&mut queue, progress)?;
                }
            }
        }
        Ok(())
    }

    /// Breadth-first search: all that a wave offers is the next wave. Returns whether there is one.
    fn next_by_pours(&mut self, progress: &mut Progress<'_>) -> Result<bool> {
        for batch in self.waves.last_batches() {
            let batch = &self.waves.states(self.waves.last())[batch];
            self.waves.extend(self.graph.see_offered(batch, progress)?)?;
            progress.reach(self.states())?;
        }
        self.waves.close(1)
    }

    /// Dijkstra's algorithm: offers wait in a queue, and the cheapest are the next wave. Returns
    /// whether there is one.
    fn next_by_litres(&mut self, queue: &mut Queue, progress: &mut Progress<'_>) -> Result<bool> {
        for batch in self.waves.last_batches() {
            let batch = &self.waves.states(self.waves.last())[batch];
            for offer in self.graph.offers(batch, progress)? {
                queue.push(offer.litres, offer.to)?;
            }
            if self.reached(queue) > queue.sweep_at {
                self.sweep(queue, progress)?;
            }
        }
        let gap = queue.pop(&mut self.graph.seen, |state| self.waves.extend(&[state]))?;
        progress.reach(self.states())?;
        self.waves.close(gap)
    }

    /// How many states have been reached, counting the queue's repeats.
    fn reached(&self, queue: &Queue) -> u64 {
        self.states() + queue.len()
    }

    /// Drops those repeats. The next sweep is when the queue has doubled, or is just past the limit.
    fn sweep(&mut self, queue: &mut Queue, progress: &mut Progress<'_>) -> Result {
        queue.sweep(&mut self.graph.seen);
        let doubled = self.reached(queue) + queue.len().max(self.slack());
        queue.sweep_at = doubled.min(progress.limit + progress.limit / 16);
        progress.reach(self.reached(queue))
    }

    fn slack(&self) -> u64 {
        self.puzzle.forced.slack.unwrap_or(LEAST_SLACK).into()
    }
}
