//! Someone's program as a process: built from source if need be, run under a supervisor, and never
//! left running.

mod advice;
mod executable;
pub mod interrupt;
mod language;
mod stamps;
pub mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jugs_check::{Ending, Program, Report, Run, RunLimits};
use language::Build;
use stamps::Stamps;
use supervisor::RunRequest;
use tempfile::{NamedTempFile, TempDir};

const COMPILER: RunLimits =
    RunLimits { cpu_time: Duration::from_secs(300), output: 1 << 20, time_left: None };

pub struct Process<'a> {
    /// The words that start this command.
    own_command: &'a [OsString],
    /// The program's name, then its arguments.
    words: Vec<OsString>,
    /// The words that build it, if it is a source.
    compiler: Option<Vec<OsString>>,
    /// Holds its input and output. A source is also built and run here.
    folder: TempDir,
    stamps: Stamps,
    start: Instant,
}

impl<'a> Process<'a> {
    /// The program that these words name.
    pub fn new(own_command: &'a [OsString], words: &[OsString]) -> Result<Self> {
        let folder =
            TempDir::with_prefix("jugs-check-").context("cannot make a temporary folder")?;
        let name = Path::new(&words[0]);
        advice::check_interpreter(name)?;
        let (words, compiler, stamps) = match Build::copy(name, folder.path())? {
            // The copy is out of the user's reach.
            Some(Build { compile, run }) => {
                ([&run, &words[1..]].concat(), Some(compile), Stamps::default())
            }
            None => (words.to_vec(), None, Stamps::of(words)),
        };
        Ok(Self { own_command, words, compiler, folder, stamps, start: Instant::now() })
    }

    /// Builds a source. Returns the report on one that does not compile.
    pub fn compile(&self) -> Result<Option<Report>> {
        let Some(compiler) = &self.compiler else { return Ok(None) };
        let run = self.run_words(compiler, b"", COMPILER).context("cannot build the source")?;
        Ok(match run.ending {
            Ending::Finished => None,
            Ending::TimedOut => Some(Report::compile_error(b"The compiler did not finish.")),
            Ending::Crashed(_) | Ending::TooMuchOutput => {
                Some(Report::compile_error(&[run.stdout, run.stderr].concat()))
            }
        })
    }

    fn run_words(&self, words: &[OsString], input: &[u8], limits: RunLimits) -> io::Result<Run> {
        // Files, as at a judge: fast solutions take their whole input in one read.
        let mut stdin = NamedTempFile::new_in(&self.folder)?;
        stdin.write_all(input)?;
        let stdout = NamedTempFile::new_in(&self.folder)?;
        let request = RunRequest {
            words: words.to_vec(),
            folder: self.compiler.is_some().then(|| self.folder.path().into()),
            stdin: stdin.path().into(),
            stdout: stdout.path().into(),
            limits,
        };
        let mut run = request.run_supervised(self.own_command)?;
        stdout.take(limits.output as u64).read_to_end(&mut run.stdout)?;
        Ok(run)
    }
}

impl Program for Process<'_> {
    fn run(&mut self, input: &[u8], limits: RunLimits) -> io::Result<Run> {
        let run = self.run_words(&self.words, input, limits);
        // First, since a program that is being rebuilt may also fail to start.
        self.stamps.check()?;
        run
    }

    fn clock(&self) -> Duration {
        self.start.elapsed()
    }
}
