use super::{Cost, State, Store};
use crate::Move;

/// An array over the states of three jugs below 256 litres, with no tap. The first two levels are
/// the index, and the third jug holds the rest.
pub(crate) struct Dense<C> {
    water: u64,
    costs: Vec<C>,
    /// What `begin` has to wipe: far less than the whole array.
    reached: Vec<State>,
}

impl<C: Cost> Dense<C> {
    pub fn new() -> Self {
        Self { water: 0, costs: vec![C::UNREACHED; 1 << 16], reached: Vec::new() }
    }

    #[inline]
    fn enter(&mut self, levels: &[u64], cost: C) -> Option<State> {
        let state = (levels[0] << 8 | levels[1]) as State;
        let known = &mut self.costs[state as usize];
        (cost < *known).then(|| {
            *known = cost;
            self.reached.push(state);
            state
        })
    }
}

impl<C: Cost> Store for Dense<C> {
    type Cost = C;
    type Levels = [u64; 3];

    fn begin(&mut self, start: &[u64]) -> State {
        for state in self.reached.drain(..) {
            self.costs[state as usize] = C::UNREACHED;
        }
        self.water = start.iter().sum();
        self.enter(start, C::ZERO).expect("every state has just been wiped")
    }

    #[inline]
    fn levels(&self, state: State) -> [u64; 3] {
        let (first, second) = (u64::from(state >> 8), u64::from(state & 0xff));
        [first, second, self.water - first - second]
    }

    #[inline]
    fn cost(&self, state: State) -> C {
        self.costs[state as usize]
    }

    #[inline]
    fn improve(&mut self, from: State, pour: Move, cost: C) -> Option<State> {
        let mut levels = self.levels(from);
        pour.apply(&mut levels);
        self.enter(&levels, cost)
    }
}
