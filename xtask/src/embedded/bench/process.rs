//! Whole processes, which read a file and write to the null device.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

use super::timing::Work;

#[derive(Clone)]
pub struct Process<'a> {
    program: PathBuf,
    args: Vec<String>,
    input: Option<&'a NamedTempFile>,
}

impl<'a> Process<'a> {
    /// The `jugs` command, which `cargo xtask bench` builds into this program's folder.
    pub fn jugs(args: &str) -> Result<Self> {
        let name = format!("jugs{}", env::consts::EXE_SUFFIX);
        Ok(Self::new(env::current_exe()?.with_file_name(name), args))
    }

    pub fn rival(args: &str) -> Result<Self> {
        Ok(Self::new(env::current_exe()?, &format!("rival {args}")))
    }

    fn new(program: PathBuf, args: &str) -> Self {
        Self { program, args: args.split(' ').map(String::from).collect(), input: None }
    }

    pub fn reading(self, input: &'a NamedTempFile) -> Self {
        Self { input: Some(input), ..self }
    }

    /// The same process, held to the first core by Linux's `taskset`.
    pub fn on_one_core(mut self) -> Self {
        self.args.splice(..0, ["1".into(), self.program.display().to_string()]);
        Self { program: "taskset".into(), ..self }
    }

    /// Runs it once, for what it prints.
    pub fn output(&self) -> Result<String> {
        let mut command = self.command()?;
        let output = command.output()?;
        ensure!(
            output.status.success(),
            "{command:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8(output.stdout)?)
    }

    /// Runs it once, for the most megabytes that are resident. Only Linux tells them.
    pub fn peak_memory(&self) -> Result<String> {
        let mut child = self.silent()?.spawn()?;
        let mut peak = "?".to_owned();
        while child.try_wait()?.is_none() {
            let status =
                fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
                let kibibytes: u64 = line.trim_end_matches("kB").trim().parse()?;
                peak = (kibibytes * 1024).div_ceil(1_000_000).to_string();
            }
            thread::sleep(Duration::from_micros(100));
        }
        Ok(peak + " MB")
    }

    /// Running it, as one item.
    pub fn work(&self) -> Work<'_> {
        Box::new(|| {
            let status = self.silent().and_then(|mut command| Ok(command.status()?));
            assert!(status.is_ok_and(|status| status.success()), "{:?} failed", self.args);
            1
        })
    }

    fn command(&self) -> Result<Command> {
        let mut command = Command::new(&self.program);
        let input = self.input.map(NamedTempFile::reopen).transpose()?;
        command.args(&self.args).stdin(input.map_or(Stdio::null(), Stdio::from));
        Ok(command)
    }

    fn silent(&self) -> Result<Command> {
        let mut command = self.command()?;
        command.stdout(Stdio::null()).stderr(Stdio::null());
        Ok(command)
    }
}

/// A file for a process to read.
pub fn input_file(text: &str) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::new()?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}
