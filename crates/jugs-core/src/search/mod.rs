//! The search. It spreads from the start in waves of equally cheap states, and keeps only their
//! numbers. Once a wave meets the goal, it retraces the waves to find the best plan.

mod bits;
mod marks;
mod meter;
mod queue;
mod retrace;
mod spread;
mod store;
mod suspects;
mod waves;

pub(crate) use meter::{Meter, Watch};
use store::Store;
use waves::Waves;

use crate::rules::water;
use crate::space::{self, Column, Space, State};
use crate::{Error, Puzzle};

pub(crate) struct Search {
    puzzle: Puzzle,
    /// It has seen the states in the waves, and the avoided ones.
    store: Store,
    waves: Waves,
}

impl Search {
    /// Runs `job` on a new search in the space that suits it.
    ///
    /// A large table pays only for a large search, so a hashed search gets a short try first.
    pub fn run<T>(
        puzzle: &Puzzle,
        watch: Watch<'_>,
        mut job: impl FnMut(Self, &mut Meter<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        /// A table takes at most 16 bytes for each state of the limit, as a hashed state does.
        const MOST_BITS_A_STATE: u64 = 128;
        /// Clearing so many bits takes about as long as hashing a state's moves.
        const BITS_A_TRIED_STATE: u64 = 1 << 13;
        const SHORTEST_TRY: u64 = 256;

        let (rules, limit) = (puzzle.rules(), puzzle.limit());
        let mut meter = Meter::new(limit, watch);
        let Some(dense) = space::dense(rules, puzzle.levels(), limit * MOST_BITS_A_STATE) else {
            return job(Self::new(puzzle, space::hashed(rules))?, &mut meter);
        };
        if let short @ SHORTEST_TRY.. = u64::from(dense.len()) / BITS_A_TRIED_STATE {
            meter.limit = short;
            match job(Self::new(puzzle, space::hashed(rules))?, &mut meter) {
                Err(Error::TooManyStates { .. }) => meter.limit = limit,
                outcome => return outcome,
            }
        }
        job(Self::new(puzzle, dense)?, &mut meter)
    }

    fn new(puzzle: &Puzzle, space: Box<dyn Space>) -> Result<Self, Error> {
        let mut store = Store::new(puzzle.rules(), space)?;
        let waves = Waves::new(store.see(puzzle.levels())?);
        for levels in puzzle.avoided() {
            if puzzle.has_tap() || water(levels) == water(puzzle.levels()) {
                store.see(levels)?;
            }
        }
        Ok(Self { puzzle: puzzle.clone(), store, waves })
    }

    /// How many states the waves hold.
    pub fn states(&self) -> u64 {
        self.waves.states().len() as u64
    }

    /// How many waves there are.
    pub fn waves(&self) -> usize {
        self.waves.last() + 1
    }

    /// Shows `visit` each batch of a wave, with a column of levels for each jug.
    #[inline]
    pub fn each_batch(
        &mut self,
        wave: usize,
        mut visit: impl FnMut(&[State], &[Column]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        for batch in self.waves.batches(wave) {
            let batch = &self.waves.states()[batch];
            visit(batch, self.store.unpack(batch))?;
        }
        Ok(())
    }
}

/// Like `Vec::retain` from an index on, but with no branch on the test, which none could predict.
#[inline(always)]
fn keep_from<T: Copy>(items: &mut Vec<T>, first: usize, mut test: impl FnMut(T) -> bool) {
    let (rest, mut kept) = (&mut items[first..], 0);
    for index in 0..rest.len() {
        let item = rest[index];
        rest[kept] = item;
        kept += usize::from(test(item));
    }
    items.truncate(first + kept);
}
