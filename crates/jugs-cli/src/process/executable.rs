//! What the system would make of a program's name, and why a program does not start.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::language::EXTENSIONS;

/// Whether the system would look for the program here, and not along the `PATH`.
fn is_path(name: &Path) -> bool {
    name.components().count() > 1
}

#[cfg(unix)]
fn is_executable(name: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    name.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(name: &Path) -> bool {
    name.is_file() && name.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"))
}

/// What follows the `#!` of a script that the system would start by itself.
pub fn interpreter_line(name: &Path) -> Option<String> {
    let mut line = Vec::new();
    if is_path(name) && is_executable(name) {
        BufReader::new(File::open(name).ok()?.take(4096)).read_until(b'\n', &mut line).ok()?;
    }
    Some(String::from_utf8_lossy(line.strip_prefix(b"#!")?).into())
}

/// The file of this name along the `PATH`.
pub fn installed(name: &Path) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}

/// Refuses a script whose `#!` line would fail, since the system's own words for that mislead.
pub fn check_interpreter(name: &Path) -> Result<()> {
    let Some(line) = interpreter_line(name) else { return Ok(()) };
    let why = match line.split_whitespace().collect::<Vec<_>>()[..] {
        _ if line.ends_with("\r\n") => "ends in CRLF; save the file with Unix line endings".into(),
        ["/usr/bin/env", word] if !word.starts_with('-') && installed(word.as_ref()).is_none() => {
            format!("names {word:?}, which is not installed")
        }
        [path, ..] if !Path::new(path).is_file() => {
            format!("names {path:?}, which is not installed")
        }
        _ => return Ok(()),
    };
    bail!("cannot start {}: its #! line {why}", name.display())
}

pub fn cannot_start(name: &Path, error: &io::Error) -> io::Error {
    let shown = name.display();
    let advice = match error.kind() {
        _ if name.is_dir() => "it is a folder".into(),
        _ if name.is_file() && !is_executable(name) => format!(
            "it is neither executable nor a source that is built here (.{}); build it yourself, \
             or name its interpreter, as in `-- node {shown}`",
            EXTENSIONS.join(" .")
        ),
        ErrorKind::NotFound if !is_path(name) && name.is_file() => format!("try ./{shown}"),
        ErrorKind::NotFound if !is_path(name) => {
            "no such file is here, and no such command is installed".into()
        }
        ErrorKind::NotFound if !name.exists() => "there is no such file".into(),
        _ => error.to_string(),
    };
    io::Error::other(format!("cannot start {shown}: {advice}"))
}
