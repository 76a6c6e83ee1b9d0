use super::cost::Cost;
use crate::space::{Offer, State};
use crate::{Error, Measure, memory};

/// The states that lie on a plan that is best by the first measure. They are kept in order of their
/// distance from the goal, and then of their numbers, so the start comes last.
pub(crate) struct Marks {
    measure: Measure,
    marks: Vec<Mark>,
    /// Those from here on belong to the wave in hand, and are not yet in order.
    fresh: usize,
}

/// A state, and the ways on from it.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub state: State,
    /// The index of the next mark on the way that is best by both measures, unless this is a goal.
    next: u32,
    /// What that way costs.
    to_go: Cost,
    /// How many ways are best by the first measure. The count saturates.
    pub plans: u64,
}

impl Mark {
    pub fn goal(state: State) -> Self {
        Self { state, next: 0, to_go: Cost::default(), plans: 1 }
    }
}

impl Marks {
    pub(super) fn new(measure: Measure) -> Self {
        Self { measure, marks: Vec::with_capacity(32), fresh: 0 }
    }

    /// How many plans are best by the first measure. The count saturates.
    pub fn plans(&self) -> u64 {
        self.start().plans
    }

    fn start(&self) -> Mark {
        self.marks[self.marks.len() - 1]
    }

    pub(super) fn states(&self) -> impl Iterator<Item = State> {
        self.marks.iter().map(|mark| mark.state)
    }

    /// The next mark on the way that is best by both measures.
    pub(super) fn after(&self, mark: Mark) -> Mark {
        self.marks[mark.next as usize]
    }

    /// How far a marked state is from the goal, by the first measure.
    #[inline]
    pub(super) fn distance(&self, mark: Mark) -> u128 {
        mark.to_go.first(self.measure)
    }

    /// Marks a state of the wave in hand, and returns the mark's index.
    #[inline]
    pub(super) fn push(&mut self, mark: Mark) -> Result<u32, Error> {
        memory::push(&mut self.marks, mark)?;
        Ok(self.marks.len() as u32 - 1)
    }

    /// Adds the ways by a later move to a state's mark. Of equal ways the earlier stays, which
    /// settles the last tie.
    #[inline]
    pub(super) fn join(&mut self, index: u32, later: Mark) {
        let known = &mut self.marks[index as usize];
        let best = if later.to_go < known.to_go { later } else { *known };
        *known = Mark { plans: known.plans.saturating_add(later.plans), ..best };
    }

    /// The states from the start to a goal, where `choose` gives the mark after each.
    pub(super) fn path(
        &self,
        mut choose: impl FnMut(Mark) -> Result<Mark, Error>,
    ) -> Result<Vec<State>, Error> {
        let (mut path, mut mark) = (Vec::with_capacity(32), self.start());
        path.push(mark.state);
        while mark.to_go != Cost::default() {
            mark = choose(mark)?;
            memory::push(&mut path, mark.state)?;
        }
        Ok(path)
    }

    /// Ends the wave in hand, and returns its marked states.
    #[inline]
    pub(super) fn close_wave(&mut self) -> impl Iterator<Item = State> {
        let first = std::mem::replace(&mut self.fresh, self.marks.len());
        let wave = &mut self.marks[first..];
        wave.sort_unstable_by_key(|mark| mark.state);
        wave.iter().map(|mark| mark.state)
    }

    /// The mark that one move gives its state, which is `distance` short of the goal. There is none
    /// unless the move leads to a marked state that is nearer by all that the move takes.
    #[inline]
    pub(super) fn by_move(&self, state: State, distance: u128, offer: Offer) -> Option<Mark> {
        let price = Cost::of_move(self.measure, offer.litres);
        let sought = (distance.checked_sub(price.first(self.measure))?, offer.to);
        let key = |&mark: &Mark| (self.distance(mark), mark.state);
        // In retracing it lies near the end, so look back ever farther. Against one binary search,
        // that saves 41% of the time for a plan of a million moves.
        let mut first = self.fresh - 1;
        while first > 0 && key(&self.marks[first]) > sought {
            first = first.saturating_sub(self.fresh - first);
        }
        let next = first + self.marks[first..self.fresh].binary_search_by_key(&sought, key).ok()?;
        let Mark { to_go, plans, .. } = self.marks[next];
        Some(Mark { state, next: next as u32, to_go: to_go + price, plans })
    }
}
