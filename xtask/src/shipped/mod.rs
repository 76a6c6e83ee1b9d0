//! The crates whose code ends up in the page or the wheel. Their notices must go with it, and their
//! paths on this machine must not.

mod licences;

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use xshell::{Shell, cmd};

use crate::root;
pub use licences::notices;

/// A package, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Crate {
    /// Its name.
    pub name: String,
    /// Its version.
    pub version: String,
    license: Option<String>,
    authors: Vec<String>,
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Crate {
    fn is_ours(&self) -> bool {
        self.source.is_none()
    }

    fn folder(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest lies in a folder")
    }
}

/// Those that a package links for a target, or for `all` targets, in order of their names.
pub fn crates(sh: &Shell, package: &str, target: &str) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
    }
    // The metadata cannot say which features one package turns on, and the tree has no folders.
    let options = ["--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cmd!(sh, "cargo tree --locked {options...} --package={package} --target={target}")
        .read()?;
    let json = cmd!(sh, "cargo metadata --locked --format-version=1");
    let Metadata { mut packages } = serde_json::from_str(&json.read()?)?;
    packages.retain(|Crate { name, version, .. }| {
        tree.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
    });
    Ok(packages)
}

/// The compiler's flags that keep this machine's folders out of the messages of panics.
pub fn flags_to_hide_paths(sh: &Shell, crates: &[Crate]) -> Result<Vec<String>> {
    let mut folders = vec![root().to_owned(), cmd!(sh, "rustc --print sysroot").read()?.into()];
    let downloads = crates.iter().filter(|it| !it.is_ours());
    folders.extend(downloads.filter_map(|it| Some(it.folder().parent()?.to_owned())));
    folders.dedup();
    Ok(folders.iter().map(|it| format!("--remap-path-prefix={}=.", it.display())).collect())
}
