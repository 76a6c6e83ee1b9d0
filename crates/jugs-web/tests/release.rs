//! `docs/jugs.html`, which `cargo xtask web --release` writes.

use std::io::Read;

use base64::prelude::*;
use flate2::read::GzDecoder;

const PAGE: &str = include_str!("../../../docs/jugs.html");

#[test]
fn it_has_the_workspaces_version() {
    let shown = concat!("<summary>jugs ", env!("CARGO_PKG_VERSION"), " and its licences");
    assert!(PAGE.contains(shown), "run `cargo xtask web --release`");
}

#[test]
fn it_is_marked_as_generated_and_carries_its_licences() {
    assert!(PAGE.lines().nth(1).unwrap().contains("@generated"));
    for words in ["\nyew ", "==== phf", "Permission is hereby granted", "TERMS AND CONDITIONS"] {
        assert!(PAGE.contains(words), "{words}");
    }
}

#[test]
fn it_tells_nothing_of_the_machine_that_built_it() {
    let (before, rest) = PAGE.split_once(r#"type="application/gzip">"#).unwrap();
    let (packed, after) = rest.split_once('<').unwrap();
    let mut module = Vec::new();
    GzDecoder::new(&BASE64_STANDARD.decode(packed).unwrap()[..]).read_to_end(&mut module).unwrap();
    let text = [before, &String::from_utf8_lossy(&module), after].concat();
    assert!(text.contains("src/lib.rs"), "the module's paths are no longer in plain text");
    for trace in
        ["/home/", "/root/", "/tmp/", "Users/", "Users\\", ".cargo", ".rustup", "registry/src"]
    {
        assert!(!text.contains(trace), "{trace}");
    }
}
