use super::cost::Cost;
use crate::space::{BATCH, Offer, State};
use crate::{Measure, Result, memory};

/// The states that lie on a plan that is best by the first measure. They are sorted by their
/// distance from the goal, and then by their numbers, so the start comes last.
pub(crate) struct Marks {
    measure: Measure,
    marks: Vec<Mark>,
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

    /// Adds the ways by a move that `Puzzle::moves` lists later for the same state. Of two that tie
    /// on both measures, the earlier stays.
    #[inline]
    fn join(&mut self, later: Self) {
        let best = if later.to_go < self.to_go { later } else { *self };
        *self = Self { plans: self.plans.saturating_add(later.plans), ..best };
    }
}

impl Marks {
    pub(super) fn new(measure: Measure) -> Self {
        Self { measure, marks: Vec::with_capacity(32) }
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

    /// Takes the marks of one wave, which is farther from the goal than any before it.
    #[inline]
    pub(super) fn add_wave(&mut self, wave: &mut Vec<Mark>) -> Result {
        wave.sort_unstable_by_key(|mark| mark.state);
        memory::reserve(&mut self.marks, wave.len())?;
        self.marks.append(wave);
        Ok(())
    }

    /// The states from the start to a goal, where `choose` gives the mark after each.
    pub(super) fn path(&self, mut choose: impl FnMut(Mark) -> Result<Mark>) -> Result<Vec<State>> {
        let mut mark = self.start();
        let mut path = Vec::with_capacity(32);
        path.push(mark.state);
        while mark.to_go != Cost::default() {
            mark = choose(mark)?;
            memory::push(&mut path, mark.state)?;
        }
        Ok(path)
    }

    /// Adds to `wave` one mark for each state of a batch that earns one [by a move](Self::by_move).
    #[inline]
    pub(super) fn mark_batch(
        &self,
        batch: &[State],
        offers: &[Offer],
        distance: u128,
        wave: &mut Vec<Mark>,
    ) -> Result {
        let mut places_in_wave: [Option<usize>; BATCH] = [None; BATCH];
        for &offer in offers {
            let from = offer.from as usize;
            let Some(mark) = self.by_move(batch[from], distance, offer) else { continue };
            if let Some(place) = places_in_wave[from] {
                wave[place].join(mark);
            } else {
                places_in_wave[from] = Some(wave.len());
                memory::push(wave, mark)?;
            }
        }
        Ok(())
    }

    /// The mark that one move gives its state, which is `distance` short of the goal. There is none
    /// unless the move leads to a marked state that is nearer by all that the move takes.
    #[inline]
    pub(super) fn by_move(&self, state: State, distance: u128, offer: Offer) -> Option<Mark> {
        let price = Cost::of_move(self.measure, offer.litres);
        let distance_after = distance.checked_sub(price.first(self.measure))?;
        let next = self.find(offer.to, distance_after)?;
        let Mark { to_go, plans, .. } = self.marks[next];
        Some(Mark { state, next: next as u32, to_go: to_go + price, plans })
    }

    /// The index of a state's mark, if it has one at that distance.
    ///
    /// It is usually among the last, so this searches the shortest tail of 1, 2, 4, … marks that
    /// could hold it. That saves 41% of the time of a search whose plan has a million moves.
    #[inline]
    fn find(&self, state: State, distance: u128) -> Option<usize> {
        let key = |&mark: &Mark| (self.distance(mark), mark.state);
        let sought = (distance, state);
        let len = self.marks.len();
        let mut tail = 1;
        while tail < len && key(&self.marks[len - tail]) > sought {
            tail *= 2;
        }
        let first = len.saturating_sub(tail);
        Some(first + self.marks[first..].binary_search_by_key(&sought, key).ok()?)
    }
}
