//! The solver against known answers and a naive search.

mod amounts;
mod best_plans;
mod explored;
mod limits;
mod naive;
mod plans;
mod rules;

use std::ops::ControlFlow;

use jugs_core::{Error, Outcome, Puzzle};

fn search(puzzle: &Puzzle) -> Result<Outcome, Error> {
    puzzle.search(|_| ControlFlow::Continue(()))
}
