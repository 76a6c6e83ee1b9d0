//! What the system would make of a program's name.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

/// Whether the system would look for the program here, and not along the `PATH`.
pub fn is_path(name: &Path) -> bool {
    name.components().count() > 1
}

#[cfg(unix)]
pub fn is_executable(name: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    name.metadata().is_ok_and(|it| it.is_file() && it.mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(name: &Path) -> bool {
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

/// The file that this name starts: the one at that path, or else one along the `PATH`.
pub fn find(name: &Path) -> Option<PathBuf> {
    if is_path(name) {
        return file_at(name);
    }
    env::split_paths(&env::var_os("PATH")?).find_map(|folder| file_at(&folder.join(name)))
}

/// The file that a program's path stands for. On Windows, `solution.exe` comes before `solution`.
pub fn file_at(path: &Path) -> Option<PathBuf> {
    let mut with_suffix = path.to_path_buf();
    with_suffix.as_mut_os_string().push(EXE_SUFFIX);
    [with_suffix, path.into()].into_iter().find(|file| file.is_file())
}
