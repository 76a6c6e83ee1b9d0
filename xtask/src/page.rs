//! Builds the page, and tests it in browsers.

use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};
use xtask::WASM;

pub fn build(sh: &Shell, file: &str) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {WASM}").read()?;
    if !Path::new(&libraries).exists() {
        cmd!(sh, "rustup target add {WASM}").run().context(format!(
            "the page needs Rust's WebAssembly target: run `rustup target add {WASM}` or, with \
                 conda's Rust, `conda install -c conda-forge rust-std-{WASM}`"
        ))?;
    }
    let builder = ["--package=xtask", "--features=web", "--bin=xtask-web"];
    Ok(cmd!(sh, "cargo run --quiet {builder...} -- {file}").quiet().run()?)
}

pub fn test(sh: &Shell, filter: &str) -> Result<()> {
    Ok(cmd!(sh, "cargo test --package=jugs-web --test=browser -- --ignored {filter}").run()?)
}
