//! Builds the page, and tests it in a browser.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};
use xtask::root;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(sh: &Shell) -> Result<()> {
    let libraries = cmd!(sh, "rustc --print target-libdir --target {TARGET}").read()?;
    ensure!(
        Path::new(&libraries).exists(),
        "the page needs Rust's WebAssembly target: run `rustup target add {TARGET}`, or install \
         conda-forge's `rust` and `rust-std-{TARGET}`"
    );
    let built = root().join("target");
    let options = ["--package=jugs-web", "--profile=web", "--locked"];
    cmd!(sh, "cargo build {options...} --target={TARGET} --target-dir={built}").quiet().run()?;

    let (module, page) =
        (built.join(TARGET).join("web/jugs_web.wasm"), built.join("web/jugs.html"));
    let packer = ["--package=xtask", "--features=web", "--bin=xtask-web"];
    Ok(cmd!(sh, "cargo run --quiet {packer...} -- {module} {page}").quiet().run()?)
}

pub fn test(sh: &Shell) -> Result<()> {
    // One browser at a time is enough for a small machine.
    let options = ["--ignored", "--test-threads=1"];
    Ok(cmd!(sh, "cargo test --package=jugs-web --test=browser -- {options...}").run()?)
}
