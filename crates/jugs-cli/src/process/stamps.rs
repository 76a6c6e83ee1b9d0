//! Notices that a program was rebuilt or edited, so that no report mixes two versions of it.
//!
//! A copy would not do: a script may need the files beside it.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::executable;

/// The files that a command names, as they were at first.
#[derive(Default)]
pub struct Stamps(Vec<(PathBuf, Stamp)>);

#[derive(PartialEq)]
struct Stamp {
    bytes: u64,
    modified: SystemTime,
}

impl Stamps {
    pub fn of(words: &[OsString]) -> Self {
        let paths = words.iter().map(PathBuf::from).chain(executable::find(words[0].as_ref()));
        Self(paths.filter_map(|path| stamp(&path).map(|stamp| (path, stamp))).collect())
    }

    /// Fails if one of the files is no longer what it was.
    pub fn check(&self) -> io::Result<()> {
        match self.0.iter().find(|(path, first)| stamp(path).as_ref() != Some(first)) {
            Some((path, _)) => Err(io::Error::other(format!(
                "{} changed during the check, so there is no verdict: check again",
                path.display()
            ))),
            None => Ok(()),
        }
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok().filter(|it| it.is_file())?;
    Some(Stamp { bytes: file.len(), modified: file.modified().ok()? })
}
