//! Lets the command tidy up before a signal such as Ctrl-C ends it.

use std::io;
use std::process::ChildStdin;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::system::{self, Signal};

struct Interruption {
    is_listening: bool,
    is_deferred: bool,
    caught: Option<Signal>,
    /// What to close when a signal comes.
    pipe: Option<ChildStdin>,
}

static INTERRUPTION: Mutex<Interruption> =
    Mutex::new(Interruption { is_listening: false, is_deferred: false, caught: None, pipe: None });

fn lock() -> MutexGuard<'static, Interruption> {
    INTERRUPTION.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does work that gives up when [`check`] fails. If a signal came meanwhile, calls
/// `before_dying` and dies of that signal.
pub fn defer<T>(work: impl FnOnce() -> T, before_dying: impl FnOnce()) -> io::Result<T> {
    start_deferring()?;
    let done = work();
    let mut interruption = lock();
    if let Some(signal) = interruption.caught {
        before_dying();
        system::die_of(signal);
    }
    interruption.is_deferred = false;
    Ok(done)
}

/// Fails once a signal has come.
pub fn check() -> io::Result<()> {
    // Not `ErrorKind::Interrupted`, which asks a writer to try again.
    lock().caught.map_or(Ok(()), |_| Err(io::Error::other("interrupted")))
}

/// Keeps a pipe open until the next one is given, unless a signal comes or has come.
pub(super) fn close_on_signal(pipe: ChildStdin) {
    let mut interruption = lock();
    interruption.pipe = interruption.caught.is_none().then_some(pipe);
}

fn start_deferring() -> io::Result<()> {
    let mut interruption = lock();
    if !interruption.is_listening {
        system::on_signal(hear)?;
    }
    interruption.is_listening = true;
    interruption.is_deferred = true;
    Ok(())
}

fn hear(signal: Signal) {
    let mut interruption = lock();
    if !interruption.is_deferred {
        system::die_of(signal);
    }
    interruption.caught = Some(signal);
    interruption.pipe = None;
}
