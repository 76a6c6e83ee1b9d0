use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use jugs_kit::Printer;
use same_file::Handle;

/// Refuses a file that standard output goes to as well, since one would overwrite the other.
pub fn check_apart(option: &str, path: &Path) -> Result<()> {
    // Only a regular file is opened to tell: a pipe would wait for its other end.
    let is_stdout =
        || Handle::from_path(path).ok().is_some_and(|it| Some(it) == Handle::stdout().ok());
    ensure!(
        path != "-" && !(path.is_file() && is_stdout()),
        "{option} {} is standard output too: give it a file of its own",
        path.display()
    );
    Ok(())
}

/// Writes a file. A regular one is replaced only once its new content is whole.
pub fn save(path: &Path, print: impl FnOnce(&mut Printer<'_>) -> Result<()>) -> Result<()> {
    let write = |file: &mut File| {
        let mut out = Printer::new(file);
        print(&mut out).and_then(|()| Ok(out.flush()?))
    };
    // These stand for a file that is already open, such as a log.
    let is_open = ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|open| path.starts_with(open));
    let saved = if is_open || path.exists() && !path.is_file() {
        File::options()
            .append(true)
            .open(path)
            .map_err(Into::into)
            .and_then(|mut it| write(&mut it))
    } else {
        replace(&behind_links(path), write)
    };
    // The cause is kept as words alone, so that a closed pipe does not pass for standard output's.
    saved.map_err(|error| anyhow!("cannot write to {}: {error:#}", path.display()))
}

fn replace(path: &Path, write: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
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
    write(new.as_file_mut())?;
    new.persist(path).map_err(|error| error.error)?;
    Ok(())
}

/// The file that a link names, whether or not it exists yet. The link itself is to stay.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), target).take(MOST_LINKS).last().unwrap_or_default()
}
