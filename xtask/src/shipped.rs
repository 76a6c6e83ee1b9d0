//! The crates whose code ends up in the page or the wheel. Their notices must go with it, and their
//! paths on this machine must not.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{MetadataCommand, Package};
use xshell::{Shell, cmd};

use crate::root;

/// Those from outside that a package links for a target, or for `all` targets, in order of their names.
pub fn crates(sh: &Shell, package: &str, target: &str) -> Result<Vec<Package>> {
    // The metadata cannot say which features one package turns on, and the tree has no folders.
    let options = ["--locked", "--edges=normal,no-proc-macro", "--prefix=none"];
    let tree = cmd!(sh, "cargo tree {options...} --package={package} --target={target}").read()?;
    let mut packages = MetadataCommand::new().current_dir(root()).exec()?.packages;
    packages.retain(|Package { name, version, source, .. }| {
        let is_it = |line: &str| line.split(' ').take(2).eq([name, &*format!("v{version}")]);
        source.is_some() && tree.lines().any(is_it)
    });
    Ok(packages)
}

/// The compiler's flags that keep this machine's folders out of the messages of panics.
pub fn flags_to_hide_paths(sh: &Shell, crates: &[Package]) -> Result<Vec<String>> {
    let mut folders = vec![root().to_owned(), cmd!(sh, "rustc --print sysroot").read()?.into()];
    let downloads = crates.iter().filter_map(|it| it.manifest_path.ancestors().nth(2));
    folders.extend(downloads.map(Into::into));
    folders.dedup();
    Ok(folders.iter().map(|it| format!("--remap-path-prefix={}=.", it.display())).collect())
}

const INTRODUCTION: &str = "\
jugs is offered under the MIT licence or the Apache License 2.0, as you choose. This build also holds \
parts of Rust's standard library, which is offered on the same terms, and of the libraries below. \
Where one offers a choice that includes the Apache License 2.0, it is used under that.";

/// A list of the crates, and then each text once, under the names of those that it belongs to.
pub fn notices(crates: &[Package]) -> Result<String> {
    let mut notices = format!("{INTRODUCTION}\n\n");
    let mut texts: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for it in crates {
        let licence = it.license.as_ref().with_context(|| format!("{} has no licence", it.name))?;
        writeln!(notices, "{} {}: {licence}", it.name, it.version)?;
        let mut own = files(it, &["NOTICE"])?;
        if !licence.contains("Apache-2.0") || licence.contains(" AND ") {
            own.extend(files(it, &["LICEN", "COPY"])?);
            if own.is_empty() && licence == "MIT" {
                own.push(format!("By {}, under the MIT licence above.", it.authors.join(", ")));
            }
            ensure!(!own.is_empty(), "{} comes without the text of its licence", it.name);
        }
        own.into_iter().for_each(|text| texts.entry(text).or_default().push(&it.name));
    }
    for (name, file) in [("jugs", "LICENSE-MIT"), ("The Apache License 2.0", "LICENSE-APACHE")] {
        write!(notices, "\n==== {name} ====\n\n{}", fs::read_to_string(root().join(file))?)?;
    }
    for (text, names) in texts {
        write!(notices, "\n==== {} ====\n\n{text}\n", names.join(", "))?;
    }
    Ok(notices)
}

/// The texts of a crate's files whose names start so, but for its copy of the Apache License.
fn files(of: &Package, starts: &[&str]) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(of.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if starts.iter().any(|start| name.starts_with(start)) && !name.contains("APACHE") {
            texts.push(fs::read_to_string(entry.path())?.trim().replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
