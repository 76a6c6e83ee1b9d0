//! Someone's program as a process: built from source if need be, run under a keeper, and never
//! left running.

pub mod interrupt;
pub mod keeper;
mod script;
mod source;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jugs_check::{Ending, Limits, Program, Report, Run};
use source::Build;
use tempfile::{NamedTempFile, TempDir};

const BUILD: Limits = Limits { time: Duration::from_secs(300), output: 1 << 20 };

pub struct Process {
    /// The words that start this command.
    itself: Vec<OsString>,
    /// The program's name, then its arguments.
    words: Vec<OsString>,
    /// The last run's input and output. Deleting them takes a moment, so it waits for the next run.
    spent: Option<(NamedTempFile, File)>,
    /// Holds its inputs. A program that was built here also runs here.
    folder: TempDir,
    is_built: bool,
    start: Instant,
}

impl Process {
    /// The program that these words name, or the report on a source that does not compile.
    pub fn new(itself: &[OsString], words: &[OsString]) -> Result<Result<Self, Report>> {
        let folder =
            TempDir::with_prefix("jugs-check-").context("cannot make a temporary folder")?;
        let (path, start) = (Path::new(&words[0]), Instant::now());
        let Some(Build { compile, mut run }) = Build::copy(path, folder.path())? else {
            script::check_interpreter(path)?;
            return Ok(Ok(Self {
                itself: itself.to_vec(),
                words: words.to_vec(),
                spent: None,
                folder,
                is_built: false,
                start,
            }));
        };
        let mut process = Self {
            itself: itself.to_vec(),
            words: compile,
            spent: None,
            folder,
            is_built: true,
            start,
        };
        let built = process.run(b"", BUILD, &mut || {});
        let built = built.with_context(|| format!("cannot build {}", path.display()))?;
        match built.ending {
            Ending::Finished => {}
            Ending::TimedOut => {
                return Ok(Err(Report::compile_error(b"The compiler did not finish.")));
            }
            _ => return Ok(Err(Report::compile_error(&[built.stdout, built.stderr].concat()))),
        }
        run.extend_from_slice(&words[1..]);
        Ok(Ok(Self { words: run, ..process }))
    }
}

impl Program for Process {
    fn run(
        &mut self,
        input: &[u8],
        limits: Limits,
        meanwhile: &mut dyn FnMut(),
    ) -> io::Result<Run> {
        // A file rather than a pipe, since fast solutions take their whole input in one read.
        let mut stdin = NamedTempFile::new_in(&self.folder)?;
        stdin.write_all(input)?;
        let mut stdout = tempfile::tempfile_in(&self.folder)?;
        let mut command = keeper::command(&self.itself, &self.words, stdin.path(), limits)?;
        if self.is_built {
            command.current_dir(&self.folder);
        }
        let mut keeper = command.stdout(stdout.try_clone()?).spawn()?;
        interrupt::close_on_signal(keeper.stdin.take().expect("it is piped"));
        let run = keeper::hear(keeper, || {
            self.spent = None;
            meanwhile();
        });
        let mut run = interrupt::check().and(run)?;
        stdout.rewind()?;
        stdout.read_to_end(&mut run.stdout)?;
        self.spent = Some((stdin, stdout));
        Ok(run)
    }

    fn clock(&self) -> Duration {
        self.start.elapsed()
    }
}
