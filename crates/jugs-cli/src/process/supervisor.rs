//! The supervisor: a fresh copy of this command that runs a program once, within limits.
//!
//! A process of its own can end the program however the checker dies, since its standard input
//! then closes. And it is small: Linux counts a parent's peak memory as its new child's too.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use jugs_check::{Ending, Run, RunLimits};
use serde::{Deserialize, Serialize};

use super::system::{self, ProcessGroup};
use super::{advice, interrupt};

/// The argument that makes this command a supervisor.
pub const ARGUMENT: &str = "--supervise";

/// How often a running program is held against its limits.
const POLL: Duration = Duration::from_millis(5);

/// How long to wait for standard error to close. Only a process that left the group keeps it open.
const GRACE: Duration = Duration::from_millis(500);

/// How much is kept of each end of standard error.
const STDERR_END: usize = 8192;

/// What a supervisor is to run. It reads this as one line of JSON, and prints a [`RunReply`].
#[derive(Serialize, Deserialize)]
pub struct RunRequest {
    pub words: Vec<OsString>,
    /// Where to run, if not here.
    pub folder: Option<OsString>,
    /// The files for the program's input and output.
    pub stdin: OsString,
    pub stdout: OsString,
    pub limits: RunLimits,
}

/// The run without its standard output, or why there was none.
type RunReply = Result<Run, String>;

enum Event {
    Exited(ExitStatus),
    CheckerGone,
}

/// Does a supervisor's work.
pub fn serve() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let request: RunRequest = serde_json::from_str(&line)?;
    let reply: RunReply = request.run().map_err(|error| error.to_string());
    writeln!(io::stdout(), "{}", serde_json::to_string(&reply)?)
}

impl RunRequest {
    /// Has a supervisor do the run. `own_command` is the words that start this command.
    pub fn run_supervised(&self, own_command: &[OsString]) -> io::Result<Run> {
        let reply = self.ask(own_command).map_err(|error| {
            io::Error::other(format!("the process that runs the program failed: {error}"))
        });
        reply?.map_err(io::Error::other)
    }

    fn ask(&self, own_command: &[OsString]) -> io::Result<RunReply> {
        let mut command = Command::new(&own_command[0]);
        command.args(&own_command[1..]).arg(ARGUMENT).stdin(Stdio::piped()).stdout(Stdio::piped());
        system::lead_group(&mut command);
        let mut supervisor = command.spawn()?;
        let mut pipe = supervisor.stdin.take().expect("it is piped");
        writeln!(pipe, "{}", serde_json::to_string(self)?)?;
        interrupt::close_on_signal(pipe);
        let output = supervisor.wait_with_output()?;
        interrupt::check()?;
        serde_json::from_slice(&output.stdout)
            .map_err(|_| io::Error::other(output.status.to_string()))
    }

    fn run(&self) -> io::Result<Run> {
        let limits = self.limits;
        let stdout = File::options().write(true).open(&self.stdout)?;
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).stdin(File::open(&self.stdin)?);
        command.stdout(stdout.try_clone()?).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        let start = Instant::now();
        let (mut child, mut group) = ProcessGroup::spawn(&mut command, limits.cpu_time)
            .map_err(|error| advice::cannot_start(self.words[0].as_ref(), &error))?;
        let stderr = read_ends(child.stderr.take().expect("it is piped"));
        let events = listen(child);

        let has_printed_too_much =
            || stdout.metadata().is_ok_and(|it| it.len() > limits.output as u64);
        let is_late = || group.cpu_time() > limits.cpu_time || start.elapsed() > limits.wall_time();
        let ending = loop {
            match events.recv_timeout(POLL) {
                Ok(Event::Exited(status)) if status.success() => break Ending::Finished,
                Ok(Event::Exited(status)) => break Ending::Crashed(status.to_string()),
                Err(_) if !is_late() && !has_printed_too_much() => {}
                Ok(Event::CheckerGone) | Err(_) => break Ending::TimedOut,
            }
        };
        let wall_time = start.elapsed();
        group.end();
        Ok(Run {
            ending: if has_printed_too_much() { Ending::TooMuchOutput } else { ending },
            cpu_time: group.cpu_time(),
            wall_time,
            memory: system::peak_memory(),
            stdout: Vec::new(),
            stderr: stderr.recv_timeout(GRACE).unwrap_or_default(),
        })
    }
}

fn listen(mut child: Child) -> Receiver<Event> {
    let (exits, events) = channel();
    let closes = exits.clone();
    thread::spawn(move || child.wait().map(|status| exits.send(Event::Exited(status))));
    thread::spawn(move || {
        let _ = io::stdin().read(&mut [0]);
        closes.send(Event::CheckerGone)
    });
    events
}

/// Reads a pipe until it closes, and then sends the start and the end of what came.
fn read_ends(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, ends) = channel();
    thread::spawn(move || {
        let mut kept = Vec::new();
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            kept.extend(&buffer[..count]);
            if kept.len() > 2 * STDERR_END {
                kept.drain(STDERR_END..kept.len() - STDERR_END);
            }
        }
        sender.send(kept)
    });
    ends
}
