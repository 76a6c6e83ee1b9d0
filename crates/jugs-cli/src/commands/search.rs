//! Runs the live solver for a person who is waiting.

use anyhow::{Result, anyhow};
use indicatif::{HumanCount, ProgressBar};
use jugs_core::{Error, Plan, Puzzle};

#[derive(clap::Args, Default)]
pub struct Search {
    /// Give up a search after this many states [default: 10000000, or half that for jugs whose
    /// sizes take more than 128 bits; under 1 GB]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=Puzzle::HIGHEST_MAX_STATES))]
    max_states: Option<u64>,
}

impl Search {
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Plan>> {
        const LONG: u64 = 500_000;
        let mut puzzle = puzzle.clone();
        if let Some(limit) = self.max_states {
            puzzle = puzzle.max_states(limit);
        }
        let mut spinner = None;
        let plan = puzzle.solve_with_progress(|states| {
            if states >= LONG {
                let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
                spinner.set_message(format!("searching: {} states", HumanCount(states)));
                spinner.tick();
            }
        });
        spinner.inspect(ProgressBar::finish_and_clear);
        plan.map_err(advise)
    }

    /// Refuses at once a search that is known to need so many states.
    pub fn check_fits(&self, states: u64) -> Result<()> {
        let limit = self.max_states.unwrap_or(Puzzle::DEFAULT_MAX_STATES);
        let error = Error::TooManyStates { limit };
        match states {
            _ if states > Puzzle::HIGHEST_MAX_STATES => Err(error.into()),
            _ if states > limit => Err(advise(error)),
            _ => Ok(()),
        }
    }
}

fn advise(error: Error) -> anyhow::Error {
    anyhow!("{error}; --max-states raises the limit")
}
