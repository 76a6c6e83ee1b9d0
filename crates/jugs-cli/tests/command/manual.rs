//! The examples in the README and the docs are what the command really prints.

use std::fs;
use std::path::Path;

use crate::{CONTESTANT, command, finish};

fn page(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)).unwrap()
}

/// Runs `jugs …` or `printf '…' | jugs …` in a scratch folder.
fn output_of(line: &str) -> String {
    let piped = line.strip_prefix("printf '").and_then(|rest| rest.split_once("' | "));
    let (input, line) = piped.unwrap_or(("", line));
    let mut command = command("");
    for word in line.strip_prefix("jugs ").expect(line).split(' ') {
        command.arg(if word.ends_with("/contestant") {
            CONTESTANT.as_os_str()
        } else {
            word.as_ref()
        });
    }
    let folder = tempfile::tempdir().unwrap();
    command.current_dir(&folder);
    let outcome = finish(command, input.replace(r"\n", "\n"));
    outcome.stdout + &outcome.stderr
}

#[test]
fn console_examples_print_what_they_show() {
    for name in [
        "README.md",
        "docs/commands.md",
        "docs/input.md",
        "docs/checking.md",
        "docs/judges.md",
        "docs/solver.md",
        "docs/fill-table.md",
    ] {
        let page = page(name);
        let blocks: Vec<_> = page
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0)
            .collect();
        assert!(!blocks.is_empty(), "{name}");
        for example in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            assert_eq!(output_of(line).trim_end(), shown.trim_end(), "{name}: {line}");
        }
    }
}

#[test]
fn the_pictures_are_current() {
    for (name, args) in
        [("docs/split-8-5-3.svg", "split 8 5 3"), ("docs/fill-7-12-15-9.svg", "fill 7 12 15 9")]
    {
        assert!(
            page(name) == crate::run(&format!("{args} --svg -")).answer(),
            "run `jugs {args} --svg {name}`"
        );
    }
}
