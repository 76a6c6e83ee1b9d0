//! Why a file does not start, where the system's own words would mislead.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

use anyhow::{Result, ensure};
use jugs_kit::words::quoted;

use super::source::EXTENSIONS;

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

pub fn check_interpreter(name: &Path) -> Result<()> {
    let Some(line) = interpreter_line(name) else { return Ok(()) };
    let name = name.display();
    ensure!(
        !line.ends_with("\r\n"),
        "cannot start {name}: its #! line ends in CRLF; save the file with Unix line endings"
    );
    let is_installed = |word: &str| {
        env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .any(|folder| folder.join(word).is_file())
    };
    let (interpreter, exists) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["/usr/bin/env", word] if !word.starts_with('-') => (word, is_installed(word)),
        [path, ..] => (path, Path::new(path).is_file()),
        [] => return Ok(()),
    };
    ensure!(
        exists,
        "cannot start {name}: its #! line names {}, which is not installed",
        quoted(interpreter)
    );
    Ok(())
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
