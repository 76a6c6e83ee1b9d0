//! The keeper: a fresh copy of this command that runs a program once, within limits.
//!
//! A process of its own can end the program however the checker dies, since its standard input
//! then closes. And it is small: Linux counts a parent's peak memory as its new child's too.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Sender, SyncSender, channel, sync_channel};
use std::time::{Duration, Instant};
use std::{env, thread};

use jugs_check::{Ending, Limits, Run};

use super::{script, system};
use crate::Status;

/// The variable that makes this command a keeper, and holds its limits.
const LIMITS: &str = "JUGS_KEEPER";

/// How long to wait for the pipes to close. Only a process that has left the group keeps them open.
const GRACE: Duration = Duration::from_millis(500);

/// The longest that a pipe is left to fill.
const NAP: Duration = Duration::from_millis(2);

/// How much is kept of each end of standard error.
const STDERR_END: usize = 8192;

enum Event {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exit(ExitStatus, Instant),
}

/// A keeper for these words. It passes on the program's standard output as its own.
pub fn command(
    itself: &[OsString],
    words: &[OsString],
    input: &Path,
    limits: Limits,
) -> io::Result<Command> {
    let mut command = Command::new(&itself[0]);
    command.args(&itself[1..]);
    command.arg(input).args(words).env(LIMITS, serde_json::to_string(&limits)?);
    system::lead_group(command.stdin(Stdio::piped()).stderr(Stdio::piped()));
    Ok(command)
}

/// Waits for a keeper's account of the run. `meanwhile` begins once the program has, or it would
/// hold up the start.
pub fn hear(mut keeper: Child, meanwhile: impl FnOnce()) -> io::Result<Run> {
    keeper.stderr.as_mut().map(|account| account.read(&mut [0])).transpose()?;
    meanwhile();
    let account = serde_json::from_slice::<Result<Run, String>>(&keeper.wait_with_output()?.stderr);
    account
        .unwrap_or(Err("the process that ran the program was killed".into()))
        .map_err(io::Error::other)
}

/// Does a keeper's work, if this process was started as one.
pub fn serve(args: &[OsString]) -> Option<Status> {
    let limits = serde_json::from_str(&env::var(LIMITS).ok()?).ok()?;
    let [input, name, args @ ..] = args else { return None };
    let run = keep(Command::new(name).args(args).stdin(File::open(input).ok()?), limits);
    let account = serde_json::to_vec(&run.map_err(|error| error.to_string())).ok()?;
    Some(io::stderr().write_all(&account).map_or(Status::Trouble, |()| Status::Success))
}

fn keep(command: &mut Command, limits: Limits) -> io::Result<Run> {
    command.env_remove(LIMITS).stdout(Stdio::piped()).stderr(Stdio::piped());
    let start = Instant::now();
    let spawned = system::spawn_kept(command);
    let _ = io::stderr().write_all(b"\n");
    let (mut child, group) =
        spawned.map_err(|error| script::cannot_start(command.get_program().as_ref(), &error))?;
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        group.end();
        process::exit(1)
    });
    let (sender, events) = sync_channel(16);
    let naps = [
        forward(child.stdout.take(), Event::Stdout, sender.clone()),
        forward(child.stderr.take(), Event::Stderr, sender.clone()),
    ];
    thread::spawn(move || {
        child.wait().map(|status| sender.send(Event::Exit(status, Instant::now())))
    });

    let (mut run, mut printed) = (Run::new(Ending::TimedOut, limits.time), 0);
    let mut listen = |time: Duration, until_exit: bool| -> io::Result<()> {
        let since = Instant::now();
        while printed <= limits.output
            && let Some(left) = time.checked_sub(since.elapsed())
            && let Ok(event) = events.recv_timeout(left)
        {
            match event {
                Event::Stdout(bytes) => {
                    printed += io::stdout().write_all(&bytes).map(|()| bytes.len())?
                }
                Event::Stderr(bytes) => keep_ends(&mut run.stderr, &bytes),
                Event::Exit(status, at) if until_exit => {
                    let crash = (!status.success()).then(|| Ending::Crashed(status.to_string()));
                    (run.ending, run.elapsed) = (crash.unwrap_or(Ending::Finished), at - start);
                    break;
                }
                Event::Exit(..) => {}
            }
        }
        io::stdout().flush()
    };
    let heard = listen(limits.time, true);
    group.end();
    drop(naps);
    heard.and_then(|()| listen(GRACE, false))?;
    if printed > limits.output {
        (run.ending, run.elapsed) = (Ending::Flooded, start.elapsed());
    }
    Ok(Run { memory: system::peak_memory(), ..run })
}

fn keep_ends(kept: &mut Vec<u8>, bytes: &[u8]) {
    kept.extend(bytes);
    if kept.len() > 2 * STDERR_END {
        kept.drain(STDERR_END..kept.len() - STDERR_END);
    }
}

/// Passes on what comes down a pipe, until either end closes. Dropping the result ends its naps.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> Event,
    to: SyncSender<Event>,
) -> Sender<()> {
    let (mut pipe, (naps, alarm)) = (pipe.expect("it was asked for"), channel());
    thread::spawn(move || {
        let (mut buffer, mut nap) = (vec![0; 1 << 16], Duration::ZERO);
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && to.send(wrap(buffer[..count].to_vec())).is_ok()
        {
            // Waking us for every small write would slow the program down, and so would a full pipe.
            nap = if count > buffer.len() / 2 { nap / 4 } else { NAP.min(nap * 2 + NAP / 64) };
            let _ = alarm.recv_timeout(nap);
        }
    });
    naps
}
