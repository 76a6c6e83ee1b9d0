//! Process groups and signals.

use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::{io, thread};

use nix::sys::resource::{UsageWho, getrusage};
pub use nix::sys::signal::Signal;
use nix::sys::signal::{SigHandler, SigSet, killpg, raise, signal};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

const FATAL: [Signal; 4] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];

/// A program and all that it starts.
#[derive(Clone, Copy)]
pub struct Group(i32);

impl Group {
    pub fn end(self) {
        // This fails when everything has already ended.
        if killpg(Pid::from_raw(self.0), Signal::SIGKILL).is_ok() {
            while waitpid(Pid::from_raw(-self.0), None).is_ok() {}
        }
    }
}

/// Keeps the terminal's signals away from a process.
pub fn lead_group(command: &mut Command) {
    command.process_group(0);
}

/// Starts the program from its keeper, which from then on ends only when its work is done.
pub fn spawn_kept(command: &mut Command) -> io::Result<(Child, Group)> {
    #[cfg(target_os = "linux")]
    {
        // Orphans come to the keeper, since a container's first process may never reap them. And
        // killing the checker by its name should leave the keeper to do its job.
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let _ = nix::sys::prctl::set_name(c"keeper");
    }
    let fatal = SigSet::from_iter(FATAL);
    fatal.thread_unblock()?;
    let child = command.process_group(0).spawn()?;
    let (group, _) = (Group(child.id().cast_signed()), fatal.thread_block());
    Ok((child, group))
}

/// The most bytes that any ended child held.
pub fn peak_memory() -> Option<u64> {
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    u64::try_from(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss()).ok().map(|peak| peak * unit)
}

/// Hears each signal that would end this process. One that it was told to ignore, as by `nohup`,
/// stays ignored.
pub fn on_signal(hear: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    // While this is ignored, a child's exit status is thrown away.
    set_ignored(Signal::SIGCHLD, false)?;
    let mut heeded = SigSet::empty();
    for fatal in FATAL {
        if !set_ignored(fatal, true)? {
            heeded.add(fatal);
            heeded.thread_block()?;
            set_ignored(fatal, false)?;
        }
    }
    thread::spawn(move || {
        while let Ok(signal) = heeded.wait() {
            hear(signal);
        }
    });
    Ok(())
}

/// A shell stops its loop only if the signal itself ended the command.
pub fn die_of(signal: Signal) -> ! {
    let _ = SigSet::from(signal).thread_unblock().and_then(|()| raise(signal));
    // Process 1 is immune to its own signals.
    process::exit(128 + signal as i32)
}

/// Returns whether the signal was ignored before.
#[allow(unsafe_code, reason = "no safe call reads or restores what a signal does")]
fn set_ignored(which: Signal, is_ignored: bool) -> io::Result<bool> {
    let action = if is_ignored { SigHandler::SigIgn } else { SigHandler::SigDfl };
    // SAFETY: neither action runs any code, and the old handler is never called.
    Ok(matches!(unsafe { signal(which, action) }?, SigHandler::SigIgn))
}
