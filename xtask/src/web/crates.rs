//! The crates whose code may end up in the page.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use xshell::{Shell, cmd};
use xtask::WASM;

/// A package, as `cargo metadata` describes it.
#[derive(Deserialize)]
pub struct Crate {
    pub name: String,
    pub version: String,
    pub license: Option<String>,
    source: Option<String>,
    manifest_path: PathBuf,
}

impl Crate {
    pub fn is_ours(&self) -> bool {
        self.source.is_none()
    }

    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().expect("a manifest lies in a folder")
    }
}

/// In order of their names.
pub fn embedded(sh: &Shell) -> Result<Vec<Crate>> {
    #[derive(Deserialize)]
    struct Metadata {
        packages: Vec<Crate>,
    }
    // The metadata cannot say which features one package turns on, and the tree has no folders.
    let options = ["--package=jugs-web", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cmd!(sh, "cargo tree --locked {options...} --target={WASM}").read()?;
    let json = cmd!(sh, "cargo metadata --locked --format-version=1 --filter-platform={WASM}");
    let Metadata { mut packages } = serde_json::from_str(&json.read()?)?;
    packages.retain(|Crate { name, version, .. }| {
        tree.lines().any(|line| line.split(' ').take(2).eq([name, &format!("v{version}")]))
    });
    Ok(packages)
}
