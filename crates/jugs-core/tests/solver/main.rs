//! The solver against known answers and a naive search.

mod amounts;
mod best_plans;
mod explored;
mod forced;
mod limits;
mod naive;
mod plans;
mod rules;

use jugs_core::{Error, Outcome, Puzzle, unwatched};

fn search(puzzle: &Puzzle) -> Result<Outcome, Error> {
    puzzle.search(unwatched)
}
