//! Runs a program once, in bounded time and memory, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(10);

/// How long to wait for the pipes to close. Only a process that has left the group keeps them open.
const GRACE: Duration = Duration::from_millis(500);

/// How much of the end of standard error is kept.
const STDERR_TAIL: usize = 2000;

/// The program has its own process group, which Ctrl-C does not reach, so we have to end it.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    /// The program's name, then its arguments.
    words: Vec<OsString>,
}

pub struct Limits {
    pub time: Duration,
    pub output: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub elapsed: Duration,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

/// A started program. Dropping it ends the program and all that it started.
struct Running(Box<dyn ChildWrapper>);

impl Drop for Running {
    fn drop(&mut self) {
        // These fail when everything has already ended.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl Program {
    pub fn new(words: Vec<OsString>) -> Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
        Ok(Self { words })
    }

    pub fn run(&self, input: &[u8], limits: &Limits) -> Result<Run> {
        let (mut running, chunks) = self.start(input)?;
        let start = Instant::now();
        let (stdout, stderr_tail) = (Vec::new(), Vec::new());
        let mut run =
            Run { ending: Ending::TimedOut, elapsed: Duration::ZERO, stdout, stderr_tail };

        while run.stdout.len() <= limits.output && start.elapsed() < limits.time {
            match chunks.recv_timeout(TICK) {
                Ok(chunk) => run.keep(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                // The pipes have closed, so the exit is most likely a moment away.
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 100),
            }
            ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
            if let Some(status) = running.0.try_wait()? {
                run.ending = Ending::Exited(status);
                break;
            }
        }
        run.elapsed = start.elapsed();
        drop(running);

        let deadline = Instant::now() + GRACE;
        while run.stdout.len() <= limits.output
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            run.keep(chunk);
        }
        if run.stdout.len() > limits.output {
            run.ending = Ending::Flooded;
        }
        Ok(run)
    }

    fn start(&self, input: &[u8]) -> Result<(Running, Receiver<Chunk>)> {
        // A file rather than a pipe, since fast solutions take their whole input in one read.
        let stdin = tempfile::tempfile()
            .and_then(|mut file| file.write_all(input).and(file.rewind()).map(|()| file))
            .context("cannot write the program's input to a temporary file")?;
        let name = &self.words[0];
        let mut command = CommandWrap::with_new(name, |command| {
            command
                .args(&self.words[1..])
                .stdin(stdin)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().with_context(|| {
            let is_here = Path::new(name).is_file() && Path::new(name).file_name() == Some(name);
            let name = name.display();
            if is_here {
                format!("cannot start {name} (try ./{name})")
            } else {
                format!("cannot start {name}")
            }
        })?;

        let mut running = Running(child);
        let (sender, chunks) = sync_channel(16);
        forward(running.0.stdout().take().context("no pipe")?, Chunk::Stdout, sender.clone());
        forward(running.0.stderr().take().context("no pipe")?, Chunk::Stderr, sender);
        Ok((running, chunks))
    }
}

impl Run {
    fn keep(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                self.stderr_tail.extend(bytes);
                self.stderr_tail.drain(..self.stderr_tail.len().saturating_sub(STDERR_TAIL));
            }
        }
    }
}

/// Passes on what comes down a pipe, until either end closes.
fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && to.send(wrap(buffer[..count].to_vec())).is_ok()
        {
            // Waking us for every small write would slow the program down.
            if count < buffer.len() / 4 {
                thread::sleep(TICK / 10);
            }
        }
    });
}
