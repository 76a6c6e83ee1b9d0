//! Writes the generated files, or checks that they are already written.

use std::fs;
use std::io::Write;
use std::iter::zip;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::REPAIR;

/// One generated file.
pub struct File {
    /// Its name in the data folder.
    pub name: &'static str,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// Replaces the files. Each is renamed into place, and none before all are safely on disk.
pub fn write(folder: &Path, files: &[File]) -> Result<()> {
    let stage = || -> Result<()> {
        fs::create_dir_all(folder)?;
        let staging = tempfile::tempdir_in(folder)?;
        for file in files {
            let mut staged = fs::File::create(staging.path().join(file.name))?;
            staged.write_all(&file.bytes)?;
            staged.sync_all()?;
        }
        for file in files {
            fs::rename(staging.path().join(file.name), folder.join(file.name))?;
        }
        Ok(())
    };
    stage().with_context(|| format!("cannot write to {}", folder.display()))
}

/// Fails, naming each file that is missing or differs.
pub fn check(folder: &Path, files: &[File]) -> Result<()> {
    let fault = |file: &File| {
        let path = folder.join(file.name);
        match fs::read(&path) {
            Ok(found) if found == file.bytes => None,
            Ok(found) => {
                let same = zip(&found, &file.bytes).take_while(|(x, y)| x == y).count();
                Some(format!("{} differs at byte {same}", path.display()))
            }
            Err(error) => Some(format!("{} cannot be read: {error}", path.display())),
        }
    };
    let faults: Vec<String> = files.iter().filter_map(fault).collect();
    if !faults.is_empty() {
        bail!("{}\n{REPAIR}", faults.join("\n"));
    }
    Ok(())
}
