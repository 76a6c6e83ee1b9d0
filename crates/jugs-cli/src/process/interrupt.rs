//! Lets the command tidy up before a signal such as Ctrl-C ends it.

use std::io;
use std::process::ChildStdin;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::system::{self, Signal};

struct State {
    is_listening: bool,
    is_deferred: bool,
    caught: Option<Signal>,
    /// What to close when a signal comes.
    pipe: Option<ChildStdin>,
}

static STATE: Mutex<State> =
    Mutex::new(State { is_listening: false, is_deferred: false, caught: None, pipe: None });

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does work that gives up when [`check`] fails. If a signal came meanwhile, calls
/// `before_dying` and dies of that signal.
pub fn defer<T>(work: impl FnOnce() -> T, before_dying: impl FnOnce()) -> io::Result<T> {
    start_deferring()?;
    let done = work();
    let mut state = state();
    if let Some(signal) = state.caught {
        before_dying();
        system::die_of(signal);
    }
    state.is_deferred = false;
    Ok(done)
}

/// Fails once a signal has come.
pub fn check() -> io::Result<()> {
    // Not `ErrorKind::Interrupted`, which asks a writer to try again.
    state().caught.map_or(Ok(()), |_| Err(io::Error::other("interrupted")))
}

/// Keeps a pipe open until the next one is given, unless a signal comes or has come.
pub(super) fn close_on_signal(pipe: ChildStdin) {
    let mut state = state();
    state.pipe = state.caught.is_none().then_some(pipe);
}

fn start_deferring() -> io::Result<()> {
    let mut state = state();
    if !state.is_listening {
        system::on_signal(hear)?;
    }
    (state.is_listening, state.is_deferred) = (true, true);
    Ok(())
}

fn hear(signal: Signal) {
    let mut state = state();
    if !state.is_deferred {
        system::die_of(signal);
    }
    (state.caught, state.pipe) = (Some(signal), None);
}
