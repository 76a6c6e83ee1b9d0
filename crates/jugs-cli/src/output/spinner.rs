use std::ops::ControlFlow;

use indicatif::{HumanCount, ProgressBar};

/// Shows on a terminal that a search goes on, once it is long. It is wiped when it is dropped.
#[derive(Default)]
pub struct Spinner(Option<ProgressBar>);

impl Spinner {
    /// Hears how many states have been searched. `found` says what has come of that.
    pub fn watch(&mut self, states: u64, found: impl std::fmt::Display) -> ControlFlow<()> {
        const LONG: u64 = 5_000_000;
        if states >= LONG {
            let spinner = self.0.get_or_insert_with(ProgressBar::new_spinner);
            spinner.set_message(format!("searching: {} states{found}", HumanCount(states)));
        }
        ControlFlow::Continue(())
    }
}
