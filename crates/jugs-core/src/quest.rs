use std::ops::ControlFlow;

use crate::search::{Cost, State, Visitor};
use crate::{Error, Goal};

const REPORT_EVERY: usize = 1 << 14;

/// Watches a search for the state that best meets a goal.
pub(crate) struct Quest<'a, C> {
    goal: &'a Goal,
    /// A miss that cannot be bettered.
    least_miss: u64,
    best: Option<Find<C>>,
    limit: u64,
    progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    report_at: usize,
    stopped: bool,
}

/// Better finds compare less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Find<C> {
    miss: u64,
    cost: C,
    state: State,
}

impl<'a, C: Cost> Quest<'a, C> {
    pub fn new(
        goal: &'a Goal,
        most_held: u64,
        limit: u64,
        progress: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Self {
        let least_miss = goal.least_miss(most_held);
        Self {
            goal,
            least_miss,
            best: None,
            limit,
            progress,
            report_at: REPORT_EVERY,
            stopped: false,
        }
    }

    /// The best state, unless the search was cut short before it could be sure.
    pub fn finish(self, states: usize) -> Result<Option<State>, Error> {
        if self.stopped {
            return Err(Error::Stopped);
        }
        if !self.is_met() && states as u64 > self.limit {
            return Err(Error::TooManyStates { limit: self.limit });
        }
        Ok(self.best.map(|best| best.state))
    }

    fn is_met(&self) -> bool {
        self.best.is_some_and(|best| best.miss == self.least_miss)
    }
}

impl<C: Cost> Visitor<C> for Quest<'_, C> {
    #[inline]
    fn settle(&mut self, state: State, levels: &[u64], cost: C) {
        if let Some(miss) = self.goal.miss(levels) {
            let find = Find { miss, cost, state };
            self.best = Some(self.best.map_or(find, |best| best.min(find)));
        }
    }

    #[inline]
    fn proceed(&mut self, states: usize) -> ControlFlow<()> {
        if self.is_met() || states as u64 > self.limit {
            return ControlFlow::Break(());
        }
        if states >= self.report_at {
            self.report_at += REPORT_EVERY;
            self.stopped = (self.progress)(states as u64).is_break();
            if self.stopped {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }
}
