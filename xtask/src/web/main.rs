//! The half of `cargo xtask web` that packs a compiled module, its bindings and its styles into one file.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const MOST_GZIPPED: usize = 800_000;

/// In the order in which they override each other.
const STYLES: [&str; 5] = ["base", "pictures", "shelf", "views", "worksheet"];

fn main() -> Result<()> {
    let paths: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [module, file] = paths.as_array().context("give the module and the page's file")?;
    let page = pack(module)?;
    let gzipped = gzip(page.as_bytes())?.len();
    ensure!(gzipped <= MOST_GZIPPED, "the page is {gzipped} bytes gzipped, above {MOST_GZIPPED}");
    fs::create_dir_all(file.parent().context("the page has no folder")?)?;
    fs::write(file, &page)?;
    println!("wrote {} ({} bytes, {gzipped} gzipped)", file.display(), page.len());
    Ok(())
}

fn pack(module: &Path) -> Result<String> {
    let read =
        |name: &str| fs::read_to_string(xtask::root().join("crates/jugs-web/page").join(name));
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).no_modules(true)?.remove_name_section(true);
    let mut bound = bindgen.generate_output()?;
    let script = bound.js().to_owned() + &read("loader.js")?;
    let style: Result<String, _> =
        STYLES.iter().map(|name| read(&format!("style/{name}.css"))).collect();
    Ok(read("index.html")?
        .replace("%HASH%", &BASE64_STANDARD.encode(Sha256::digest(&script)))
        .replace("/* STYLE */", &style?)
        .replace("/* SCRIPT */", &script)
        .replace("%MODULE%", &BASE64_STANDARD.encode(gzip(&bound.wasm_mut().emit_wasm())?)))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
