//! The examples in the README and the docs are what the command really prints.

use std::fs;
use std::path::{Path, PathBuf};

use crate::{CONTESTANT, command, finish};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|file| file.unwrap().path());
    let others = ["README.md", "CHANGELOG.md"].map(|name| root().join(name));
    docs.filter(|path| path.extension() == Some("md".as_ref())).chain(others).collect()
}

/// Runs a pipeline of `printf '…'` and `jugs …` in a scratch folder.
fn output_of(line: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let mut piped = String::new();
    let mut told = String::new();
    for stage in line.split(" | ") {
        if let Some(text) = stage.strip_prefix("printf '") {
            piped = text.trim_end_matches('\'').replace(r"\n", "\n");
            continue;
        }
        let mut command = command("");
        for word in stage.strip_prefix("jugs ").expect(line).split(' ') {
            let is_contestant = word.ends_with("/contestant");
            command.arg(if is_contestant { CONTESTANT.as_os_str() } else { word.as_ref() });
        }
        command.current_dir(&folder);
        let outcome = finish(command, piped);
        piped = outcome.stdout;
        told += &outcome.stderr;
    }
    piped + &told
}

#[test]
fn console_examples_print_what_they_show() {
    let mut examples = 0;
    for path in pages() {
        for rest in read(&path).split("```console").skip(1) {
            for example in rest.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                if cfg!(wine) && line.starts_with("jugs check") {
                    eprintln!(
                        "Wine is too slow to shrink an input in time, so `{line}` is not run"
                    );
                    continue;
                }
                assert_eq!(output_of(line).trim_end(), shown.trim_end(), "{path:?}: {line}");
                examples += 1;
            }
        }
    }
    assert!(examples > 20);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept = |c: char| c.is_alphanumeric() || c == ' ' || c == '-';
        heading.to_lowercase().replace(|c| !kept(c), "").trim().replace(' ', "-")
    };
    for path in pages() {
        for rest in read(&path).split("](").skip(1) {
            let link = rest.split_once(')').unwrap().0;
            let (file, part) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_part =
                || read(&file).lines().any(|it| it.starts_with('#') && anchor(it) == part);
            assert!(file.exists() && (part.is_empty() || has_part()), "{path:?}: {link}");
        }
    }
}

#[test]
fn the_pictures_are_current() {
    for (name, args) in
        [("docs/split-8-5-3.svg", "split 8 5 3"), ("docs/fill-7-12-15-9.svg", "fill 7 12 15 9")]
    {
        assert!(
            read(name) == crate::run(&format!("{args} --svg -")).answer(),
            "run `jugs {args} --svg {name}`"
        );
    }
}
