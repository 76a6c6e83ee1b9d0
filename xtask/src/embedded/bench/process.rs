//! Whole processes, which read a file and write to the null device.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::Result;
use duct::{Expression, cmd};
use tempfile::NamedTempFile;

use super::timing::Work;

/// The `jugs` command, which `cargo xtask bench` builds into this program's folder.
pub fn jugs_path() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name("jugs"))
}

pub fn jugs(args: &str) -> Result<Expression> {
    Ok(cmd(jugs_path()?, args.split(' ')).stderr_null())
}

pub fn rival(args: &str) -> Result<Expression> {
    Ok(cmd(env::current_exe()?, format!("rival {args}").split(' ')))
}

/// Running a process, as so many items.
pub fn work(process: &Expression, items: usize) -> Work<'_> {
    Box::new(move || process.stdout_null().run().map(|_| items).expect("the process succeeds"))
}

/// Runs a process once, for the most megabytes that are resident. Only Linux tells them.
pub fn peak_memory(process: &Expression) -> Result<u64> {
    let running = process.stdout_null().start()?;
    let status_file = format!("/proc/{}/status", running.pids()[0]);
    let mut kibibytes: u64 = 0;
    while running.try_wait()?.is_none() {
        let status = fs::read_to_string(&status_file).unwrap_or_default();
        if let Some(line) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            kibibytes = line.trim_end_matches("kB").trim().parse()?;
        }
        thread::sleep(Duration::from_micros(100));
    }
    Ok((kibibytes * 1024).div_ceil(1_000_000))
}

/// A file for a process to read.
pub fn input_file(text: &str) -> Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    Ok(file)
}
