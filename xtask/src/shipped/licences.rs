//! The notices that must travel with other people's code.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};

use super::Crate;
use crate::root;

const INTRODUCTION: &str = "\
jugs is offered under the MIT licence or the Apache License 2.0, as you choose. This build also holds \
parts of Rust's standard library, which is offered on the same terms, and of the libraries below. \
Where one offers a choice that includes the Apache License 2.0, it is used under that.";

/// A list of the crates, and then each text once, under the names of those that it belongs to.
pub fn notices(crates: &[Crate]) -> Result<String> {
    let mut notices = format!("{INTRODUCTION}\n\n");
    let mut texts: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for it in crates.iter().filter(|it| !it.is_ours()) {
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
fn files(of: &Crate, starts: &[&str]) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(of.folder())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if starts.iter().any(|start| name.starts_with(start)) && !name.contains("APACHE") {
            texts.push(fs::read_to_string(entry.path())?.trim().replace("\r\n", "\n"));
        }
    }
    Ok(texts)
}
