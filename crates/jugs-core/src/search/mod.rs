//! The search. It spreads from the start in waves of equally cheap states, and keeps only their
//! numbers. Once a wave meets the goal, it retraces the waves to find the best plans.

mod amounts;
mod cost;
mod graph;
mod marks;
mod predecessors;
mod progress;
mod queue;
mod retrace;
mod spread;
mod waves;

pub use amounts::Reached;
use graph::Graph;
pub(crate) use marks::Marks;
pub(crate) use progress::Progress;
pub use progress::{Watcher, unwatched};
pub(crate) use retrace::Finish;
use waves::Waves;

use crate::space::{self, Column, Space, State};
use crate::{Error, Puzzle, Result};

pub(crate) struct Search {
    puzzle: Puzzle,
    /// It has seen the states in the waves, and the avoided ones.
    graph: Graph,
    waves: Waves,
}

impl Search {
    /// Runs `job` on a new search in the space that suits it.
    ///
    /// A large table pays only for a large search, so a hashed search gets a short try first. That
    /// saves 95% of the time for a goal two moves away, with four jugs of 100 to 200 litres.
    pub fn run<T>(
        puzzle: &Puzzle,
        watch: Watcher<'_>,
        mut job: impl FnMut(Self, &mut Progress<'_>) -> Result<T>,
    ) -> Result<T> {
        /// A table takes at most 16 bytes for each state of the limit, as a hashed state does.
        const MOST_BITS_A_STATE: u64 = 128;
        /// Clearing so many bits takes about as long as hashing a state's moves.
        const BITS_A_TRIED_STATE: u32 = 1 << 13;
        const SHORTEST_TRY: u32 = 256;

        let rules = puzzle.rules();
        let limit = puzzle.limit();
        let mut progress = Progress::new(limit, watch);
        let dense = match puzzle.forced.space {
            None => space::dense(rules, puzzle.levels(), limit * MOST_BITS_A_STATE),
            Some(kind) => space::forced(kind, rules, puzzle.levels()),
        };
        let Some(dense) = dense else {
            return job(Self::new(puzzle, space::hashed(rules))?, &mut progress);
        };
        let worth_trying = Some(dense.len() / BITS_A_TRIED_STATE).filter(|&it| it >= SHORTEST_TRY);
        if let Some(states) = puzzle.forced.first_try.or(worth_trying) {
            progress.limit = limit.min(states.into());
            match job(Self::new(puzzle, space::hashed(rules))?, &mut progress) {
                Err(Error::TooManyStates { .. }) => progress.limit = limit,
                outcome => return outcome,
            }
        }
        job(Self::new(puzzle, dense)?, &mut progress)
    }

    fn new(puzzle: &Puzzle, space: Box<dyn Space>) -> Result<Self> {
        let mut graph = Graph::new(puzzle.rules(), space)?;
        let waves = Waves::new(graph.see(puzzle.levels())?);
        for levels in puzzle.avoided() {
            if puzzle.rules().allows_water(puzzle.levels(), levels) {
                graph.see(levels)?;
            }
        }
        Ok(Self { puzzle: puzzle.clone(), graph, waves })
    }

    /// How many states the waves hold.
    pub fn states(&self) -> u64 {
        self.waves.len() as u64
    }

    /// How many waves there are.
    pub fn waves(&self) -> usize {
        self.waves.last() + 1
    }

    /// Shows `visit` each batch of a wave, with a column of levels for each jug.
    pub fn each_batch(
        &mut self,
        wave: usize,
        mut visit: impl FnMut(&[State], &[Column]) -> Result,
    ) -> Result {
        for batch in self.waves.states(wave).chunks(space::BATCH) {
            visit(batch, self.graph.unpack(batch))?;
        }
        Ok(())
    }
}
