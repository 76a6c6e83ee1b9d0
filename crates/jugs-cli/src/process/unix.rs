//! Process groups, their CPU time, and signals.

use std::os::unix::process::CommandExt;
use std::process::{self, Child, Command};
use std::time::Duration;
use std::{io, thread};

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
pub use nix::sys::signal::Signal;
use nix::sys::signal::{SigHandler, SigSet, killpg, raise, signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;

const FATAL: [Signal; 4] = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGQUIT, Signal::SIGTERM];

/// A program and all that it starts.
pub struct ProcessGroup {
    leader: Pid,
    /// The CPU time of this process's earlier children.
    earlier: Duration,
}

impl ProcessGroup {
    /// Starts the program from its supervisor, which from then on ends only when its work is done.
    pub fn spawn(command: &mut Command, cpu_time: Duration) -> io::Result<(Child, Self)> {
        #[cfg(target_os = "linux")]
        {
            // Orphans come to the supervisor, so that their time is counted. And killing the
            // checker by its name should leave the supervisor to do its job.
            let _ = nix::sys::prctl::set_child_subreaper(true);
            let _ = nix::sys::prctl::set_name(c"supervisor");
        }
        // The system stops any one process that overruns unseen. It counts roughly and in whole
        // seconds, so its limit is well above ours. The program inherits both of these.
        let seconds = (cpu_time + Duration::from_millis(1500)).as_secs();
        let (usual, most) = getrlimit(Resource::RLIMIT_CPU)?;
        setrlimit(Resource::RLIMIT_CPU, usual.min(seconds as _), most)?;
        setrlimit(Resource::RLIMIT_CORE, 0, 0)?;

        let fatal = SigSet::from_iter(FATAL);
        let earlier = ended_cpu_time();
        fatal.thread_unblock()?;
        let child = command.process_group(0).spawn()?;
        // Nothing may fail from here on, or the program would be left running.
        let _ = fatal.thread_block();
        let _ = setrlimit(Resource::RLIMIT_CPU, usual, most);
        let leader = Pid::from_raw(child.id().cast_signed());
        Ok((child, Self { leader, earlier }))
    }

    /// The CPU time that is known so far, which after [`Self::end`] is all of it.
    pub fn cpu_time(&self) -> Duration {
        let ended = ended_cpu_time().saturating_sub(self.earlier);
        ended + running_cpu_time(self.leader).unwrap_or_default()
    }

    pub fn end(&mut self) {
        // This fails when everything has already ended.
        if killpg(self.leader, Signal::SIGKILL).is_ok() {
            while waitpid(Pid::from_raw(-self.leader.as_raw()), None).is_ok() {}
        }
    }
}

/// The CPU time of the children that have ended, and of theirs.
fn ended_cpu_time() -> Duration {
    getrusage(UsageWho::RUSAGE_CHILDREN).map_or(Duration::ZERO, |usage| {
        let time = usage.user_time() + usage.system_time();
        Duration::from_micros(time.num_microseconds().cast_unsigned())
    })
}

#[cfg(target_os = "linux")]
fn running_cpu_time(process: Pid) -> Option<Duration> {
    Some(nix::time::clock_getcpuclockid(process).ok()?.now().ok()?.into())
}

#[cfg(not(target_os = "linux"))]
fn running_cpu_time(_: Pid) -> Option<Duration> {
    None
}

/// Keeps the terminal's signals away from a process.
pub fn lead_group(command: &mut Command) {
    command.process_group(0);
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
