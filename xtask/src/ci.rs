use anyhow::Result;
use xshell::{Shell, cmd};

pub fn lint_and_test(sh: &Shell) -> Result<()> {
    // Features hide code from a plain run.
    let everything = &["--locked", "--workspace", "--all-features"];
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy {everything...} --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --locked --package jugs --no-default-features -- -D warnings").run()?;
    cmd!(sh, "cargo test {everything...}").run()?;
    cmd!(sh, "cargo doc {everything...} --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?;
    Ok(())
}
