//! The compiled part of the Python package `jugs`: a thin front end on `jugs-kit`.
//!
//! `python/jugs` has the rest of the package, and the types of this part. The doc comments of what
//! Python sees are its docstrings.

#![expect(non_upper_case_globals, reason = "Python names the special attributes of a class")]

mod amounts;
mod answer;
mod classic;
mod errors;
mod game;
mod grade;
mod json;
mod moves;
mod order;
mod puzzle;
mod reply;
mod rows;
mod search;
mod value;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        amounts::{Reached, amounts},
        answer::{Answer, BestPlans},
        classic::{Fill, fill, fill_rows, split},
        errors::TooLargeError,
        game::Game,
        grade::Grade,
        moves::{Move, Step},
        order::puzzles,
        puzzle::Puzzle,
        rows::puzzles_in,
        value::Value,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command, and returns its exit status. `own_command` starts the command anew.
    #[pyfunction]
    fn run(own_command: Vec<OsString>, args: Vec<OsString>) -> u8 {
        jugs_cli::run(&own_command, &args)
    }
}
