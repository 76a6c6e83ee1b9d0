//! Writes a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use same_file::Handle;

use crate::process::interrupt;

/// Refuses a file that standard output goes to as well, since one would overwrite the other.
pub fn check_apart(option: &str, path: &Path) -> Result<()> {
    // Only a regular file is opened to tell: a pipe would wait for its other end.
    let is_stdout =
        || Handle::from_path(path).ok().is_some_and(|it| Some(it) == Handle::stdout().ok());
    let is_apart = path != "-" && !(path.is_file() && is_stdout());
    let path = path.display();
    ensure!(is_apart, "{option} {path} is standard output too: give it a file of its own");
    Ok(())
}

/// Writes a file. A regular one is replaced only once its new content is whole.
pub fn save(path: &Path, print: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = |file: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        print(&mut out)?;
        Ok(out.flush()?)
    };
    let saved = match replaced_by(path) {
        Some(file) => interrupt::defer(|| replace(&file, write), || {})?,
        None => append(path, write),
    };
    // The cause is kept as words alone, so that a closed pipe does not pass for standard output's.
    saved.map_err(|error| anyhow!("cannot write to {}: {error:#}", path.display()))
}

/// The regular file that saving to this path would make or replace.
pub(super) fn replaced_by(path: &Path) -> Option<PathBuf> {
    // These stand for a file that is already open, such as a log.
    let is_open = ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|open| path.starts_with(open));
    let is_regular = path.is_file() || !path.exists();
    (is_regular && !is_open).then(|| behind_links(path))
}

fn append(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    write(&mut File::options().append(true).open(path)?)
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // A rename would get round a file's protection, so that is asked first.
    let permissions = match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        old => Some(old?.metadata()?.permissions()),
    };
    let create = |path: &Path| -> io::Result<File> { File::create_new(path) };
    let folder = path.parent().unwrap_or(path);
    let mut new = tempfile::Builder::new().prefix(".jugs-").make_in(folder, create)?;
    if let Some(permissions) = permissions {
        new.as_file().set_permissions(permissions)?;
    }
    write(&mut Interruptible(new.as_file_mut()))?;
    // Unlike `persist`, this can replace a file that is open on Windows.
    fs::rename(&new, path)?;
    new.disable_cleanup(true);
    Ok(())
}

/// The file that a link names, whether or not it exists yet. The link itself is to stay.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), target).take(MOST_LINKS).last().unwrap_or_default()
}

/// A file that takes no more after Ctrl-C, so that it is deleted as after any other failure.
struct Interruptible<'a>(&'a mut File);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        interrupt::check()?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        interrupt::check()
    }
}
