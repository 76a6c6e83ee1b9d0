//! Why a file does not start, where the system's own words would mislead.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, ensure};

use super::executable::{file_at, find, interpreter_line, is_executable, is_path};
use super::language::EXTENSIONS;

pub fn check_interpreter(name: &Path) -> Result<()> {
    let Some(line) = interpreter_line(name) else { return Ok(()) };
    let name = name.display();
    ensure!(
        !line.ends_with("\r\n"),
        "cannot start {name}: its #! line ends in CRLF; save the file with Unix line endings"
    );
    let (interpreter, exists) = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["/usr/bin/env", word] if !word.starts_with('-') => (word, find(word.as_ref()).is_some()),
        [path, ..] => (path, Path::new(path).is_file()),
        [] => return Ok(()),
    };
    ensure!(
        exists,
        "cannot start {name}: its #! line names {interpreter:?}, which is not installed"
    );
    Ok(())
}

pub fn cannot_start(name: &Path, error: &io::Error) -> io::Error {
    let shown = name.display();
    let file = file_at(name);
    let advice = match error.kind() {
        _ if name.is_dir() => "it is a folder".into(),
        _ if file.as_deref().is_some_and(|file| !is_executable(file)) => format!(
            "it is neither executable nor a source that is built here (.{}); build it yourself, \
             or name its interpreter, as in `-- node {shown}`",
            EXTENSIONS.join(" .")
        ),
        ErrorKind::NotFound if !is_path(name) && file.is_some() => format!("try ./{shown}"),
        ErrorKind::NotFound if !is_path(name) => {
            "no such file is here, and no such command is installed".into()
        }
        ErrorKind::NotFound if file.is_none() => "there is no such file".into(),
        _ => error.to_string(),
    };
    io::Error::other(format!("cannot start {shown}: {advice}"))
}
