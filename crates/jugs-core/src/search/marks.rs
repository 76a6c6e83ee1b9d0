use crate::space::State;
use crate::{Error, Measure, memory};

/// The states that lie on a cheapest plan, each with the best way on from it. They are kept in
/// order of their distance from the goal, and then of their numbers.
pub(super) struct Marks {
    measure: Measure,
    marks: Vec<Mark>,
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

    pub fn beats(self, other: Self) -> bool {
        self.to_go < other.to_go
    }
}

impl Marks {
    pub fn new(measure: Measure) -> Self {
        Self { measure, marks: Vec::with_capacity(32), fresh: 0 }
    }

    #[inline]
    pub fn push(&mut self, mark: Mark) -> Result<(), Error> {
        memory::push(&mut self.marks, mark)
    }

    pub fn states(&self) -> impl Iterator<Item = State> {
        self.marks.iter().map(|mark| mark.state)
    }

    /// Ends the wave in hand, and returns its marked states.
    #[inline]
    pub fn close_wave(&mut self) -> impl Iterator<Item = State> {
        let first = std::mem::replace(&mut self.fresh, self.marks.len());
        self.marks[first..].sort_unstable_by_key(|mark| mark.state);
        self.marks[first..].iter().map(|mark| mark.state)
    }

    /// The mark that a move earns its state, which is `distance` short of the goal's wave. There is
    /// none unless the move leads to a marked state that is nearer by all that the move takes.
    #[inline]
    pub fn earned(&self, state: State, distance: u128, to: State, litres: u64) -> Option<Mark> {
        let (price, second_bits) = match self.measure {
            Measure::Pours => (1 << LITRE_BITS | Cost::from(litres), LITRE_BITS),
            Measure::Litres => (Cost::from(litres) << POUR_BITS | 1, POUR_BITS),
        };
        // A state's number fits where the second measure was.
        let order = |cost: Cost, state| cost & Cost::MAX << second_bits | Cost::from(state);
        let sought = order(distance.checked_sub(price >> second_bits)? << second_bits, to);
        let known = &self.marks[..self.fresh];
        let next =
            known.binary_search_by_key(&sought, |mark| order(mark.to_go, mark.state)).ok()?;
        Some(Mark { state, next: next as u32, to_go: known[next].to_go + price })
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
