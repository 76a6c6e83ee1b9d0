//! Lets a signal end the program first, and the checker once it has tidied up.

use std::io;
use std::process::ChildStdin;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::system::{self, Signal};

struct State {
    /// The running keeper's standard input. Closing it ends the run, and so the check.
    lifeline: Option<ChildStdin>,
    caught: Option<Signal>,
    is_deferred: bool,
}

static STATE: Mutex<State> = Mutex::new(State { lifeline: None, caught: None, is_deferred: true });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the work. If a signal came meanwhile, says the last words and dies of that signal.
pub fn defer<T>(work: impl FnOnce() -> T, last_words: impl FnOnce()) -> io::Result<T> {
    system::on_signal(|signal| {
        let mut state = state();
        if !state.is_deferred {
            system::die_of(signal);
        }
        (state.caught, state.lifeline) = (Some(signal), None);
    })?;
    let done = work();
    let mut state = state();
    if let Some(signal) = state.caught {
        last_words();
        system::die_of(signal);
    }
    state.is_deferred = false;
    Ok(done)
}

/// Keeps a keeper's lifeline open until the next, unless a signal comes or has come.
pub(super) fn hold(lifeline: Option<ChildStdin>) {
    let mut state = state();
    state.lifeline = lifeline.filter(|_| state.caught.is_none());
}

/// Fails once a signal has come, since the run that it ended says nothing of the program.
pub(super) fn check() -> io::Result<()> {
    state().caught.map_or(Ok(()), |_| Err(io::ErrorKind::Interrupted.into()))
}
