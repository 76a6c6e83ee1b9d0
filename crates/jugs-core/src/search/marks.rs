use crate::space::State;
use crate::{Error, Measure, memory};

/// The states that lie on a cheapest plan, each with the best way on from it. They are kept in
/// order of their distance from the goal, and then of their numbers.
pub(super) struct Marks {
    measure: Measure,
    marks: Vec<Mark>,
    /// Where the marks of the last closed wave begin.
    last_wave: usize,
    /// Those from here on belong to the wave in hand, and are not yet in order.
    fresh: usize,
}

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))] // nearly every state may be marked
pub(super) struct Mark {
    state: State,
    /// The index of the next mark, unless this is a goal.
    next: u32,
    to_go: Cost,
}

/// Both measures in one integer, the first in its high bits, so one comparison breaks ties. A plan
/// has fewer than 2³² moves of less than 2⁶⁴ litres, so neither part overflows.
type Cost = u128;
const POUR_BITS: u32 = 32;
const LITRE_BITS: u32 = 96;

impl Mark {
    pub fn goal(state: State) -> Self {
        Self { state, next: 0, to_go: 0 }
    }
}

impl Marks {
    pub fn new(measure: Measure) -> Self {
        Self { measure, marks: Vec::with_capacity(32), last_wave: 0, fresh: 0 }
    }

    /// Marks a state of the wave in hand, and returns the mark's index.
    #[inline]
    pub fn push(&mut self, mark: Mark) -> Result<u32, Error> {
        memory::push(&mut self.marks, mark)?;
        Ok(self.marks.len() as u32 - 1)
    }

    /// Keeps the better of a state's marks. Of equal ones the first stays, which settles the last tie.
    #[inline]
    pub fn improve(&mut self, index: u32, mark: Mark) {
        let known = &mut self.marks[index as usize];
        *known = std::hint::select_unpredictable(mark.to_go < known.to_go, mark, *known);
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.marks.iter().map(|mark| mark.state)
    }

    /// Ends the wave in hand, and returns its marked states.
    #[inline]
    pub fn close_wave(&mut self) -> impl Iterator<Item = State> {
        (self.last_wave, self.fresh) = (self.fresh, self.marks.len());
        let wave = &mut self.marks[self.last_wave..];
        wave.sort_unstable_by_key(|mark| mark.state);
        wave.iter().map(|mark| mark.state)
    }

    /// The mark that a move earns its state, which is `distance` short of the goal's wave. There is
    /// none unless the move leads to a marked state that is nearer by all that the move takes.
    #[inline]
    pub fn earned(&self, state: State, distance: u128, to: State, litres: u64) -> Option<Mark> {
        let (price, next) = match self.measure {
            Measure::Pours => {
                let last_wave = &self.marks[self.last_wave..self.fresh];
                let next = last_wave.binary_search_by_key(&to, |mark| mark.state).ok()?;
                (1 << LITRE_BITS | Cost::from(litres), self.last_wave + next)
            }
            Measure::Litres => {
                // A state's number fits where the moves were.
                let order = |litres: u128, state| litres << POUR_BITS | u128::from(state);
                let sought = order(distance.checked_sub(litres.into())?, to);
                let key = |mark: &Mark| order(mark.to_go >> POUR_BITS, mark.state);
                // It lies near the end, so look back ever farther.
                let mut first = self.fresh - 1;
                while first > 0 && key(&self.marks[first]) > sought {
                    first = first.saturating_sub(self.fresh - first);
                }
                let next = first
                    + self.marks[first..self.fresh].binary_search_by_key(&sought, key).ok()?;
                (Cost::from(litres) << POUR_BITS | 1, next)
            }
        };
        Some(Mark { state, next: next as u32, to_go: self.marks[next].to_go + price })
    }

    /// The best way from the last state marked to the goal.
    pub fn into_path(self) -> Result<Vec<State>, Error> {
        let (mut path, mut mark) = (Vec::with_capacity(32), self.marks[self.marks.len() - 1]);
        path.push(mark.state);
        while mark.to_go != 0 {
            mark = self.marks[mark.next as usize];
            memory::push(&mut path, mark.state)?;
        }
        Ok(path)
    }
}
