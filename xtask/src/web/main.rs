//! The half of `cargo xtask web` that compiles the page, and packs it into the one file that it is given.

mod pack;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cargo_metadata::Package;
use xshell::{Shell, cmd};
use xtask::{WASM, root, shipped};

const MOST_GZIPPED: usize = 800_000;

fn main() -> Result<()> {
    let file = env::args().nth(1).context("name the page's file")?;
    let sh = Shell::new()?;
    sh.change_dir(root());
    let crates = shipped::crates(&sh, "jugs-web", WASM)?;
    let page = pack::page(&compile(&sh, &crates)?, &shipped::notices(&crates)?)?;

    let gzipped = pack::gzip(page.as_bytes())?.len();
    ensure!(gzipped <= MOST_GZIPPED, "the page is {gzipped} bytes gzipped, above {MOST_GZIPPED}");
    sh.write_file(&file, &page)?;
    println!("wrote {file} ({} bytes, {gzipped} gzipped)", page.len());
    Ok(())
}

/// Compiles the WebAssembly module, and returns its file.
fn compile(sh: &Shell, crates: &[Package]) -> Result<PathBuf> {
    let flags = shipped::flags_to_hide_paths(sh, crates)?;
    let config = format!("target.{WASM}.rustflags={}", serde_json::to_string(&flags)?);

    let built = root().join("target");
    let options = ["--package=jugs-web", "--profile=web", "--locked", "--config", &config];
    cmd!(sh, "cargo build {options...} --target={WASM} --target-dir={built}").quiet().run()?;
    Ok(built.join(WASM).join("web/jugs_web.wasm"))
}
