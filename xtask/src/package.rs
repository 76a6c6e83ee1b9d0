//! Each way of getting the crates works outside the checkout.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::{Result, ensure};
use itertools::Itertools;
use xshell::{Shell, cmd};
use xtask::root;

/// Cargo's options for the libraries and the command.
pub const PUBLISHED: [&str; 4] =
    ["--workspace", "--exclude=xtask", "--exclude=jugs-web", "--exclude=jugs-py"];

pub fn check() -> Result<()> {
    let sh = Shell::new()?;
    let scratch = tempfile::tempdir()?;
    let scratch = scratch.path();
    sh.change_dir(scratch);
    // Cargo caches the packaged crates by this path. With a name that it has seen before, it would
    // verify each crate against stale copies of the others.
    sh.set_var("CARGO_TARGET_DIR", scratch.join("target"));

    // A clone as Windows would make one.
    let url = snapshot(&sh)?;
    cmd!(sh, "git clone --quiet --config core.autocrlf=true repository clone").run()?;
    for file in sh.read_dir("clone/data")? {
        let original = root().join(file.strip_prefix(scratch.join("clone"))?);
        let is_intact = sh.read_binary_file(&file)? == sh.read_binary_file(&original)?;
        ensure!(is_intact, "core.autocrlf changes {}", original.display());
    }

    cmd!(sh, "cargo package --quiet --locked --manifest-path=clone/Cargo.toml {PUBLISHED...}")
        .run()?;
    answers_a_puzzle(&sh, &scratch.join("target/debug"))?;
    check_licences_and_readme(&sh)?;
    check_outside_crates(&sh)?;

    for source in [&["--path", "clone/crates/jugs-cli"][..], &["--git", &url, "jugs-cli"]] {
        cmd!(sh, "cargo install --quiet --locked --debug --force --root=. {source...}").run()?;
        answers_a_puzzle(&sh, &scratch.join("bin"))?;
    }
    check_consumer(&sh, &url)
}

/// Commits the working tree to `repository` in the shell's folder, and returns its URL.
pub fn snapshot(sh: &Shell) -> Result<String> {
    let source = root();
    cmd!(sh, "git init --quiet --bare repository").run()?;
    let git = || cmd!(sh, "git --git-dir=repository --work-tree={source}");
    git().args(["add", "--all"]).run()?;
    let author = ["-c", "user.name=xtask", "-c", "user.email=", "-c", "commit.gpgsign=false"];
    git().args(author).args(["commit", "--quiet", "--message=Snapshot"]).run()?;
    let path = sh.current_dir().join("repository").to_string_lossy().replace('\\', "/");
    Ok(format!("file:///{}", path.trim_start_matches('/')))
}

/// The libraries stay light: a user builds only so many crates that are not ours.
fn check_outside_crates(sh: &Shell) -> Result<()> {
    let _inside = sh.push_dir("clone");
    for (package, most) in [("jugs-core", 12), ("jugs-kit", 25)] {
        let options = ["--locked", "--prefix=none", "--no-dedupe", "--edges=normal,build"];
        let tree = cmd!(sh, "cargo tree {options...} --package={package}").read()?;
        let outside = tree.lines().filter(|line| !line.starts_with("jugs")).unique().count();
        ensure!(
            outside <= most,
            "{package} builds {outside} outside crates, above {most}:\n{tree}"
        );
    }
    Ok(())
}

/// Every package has the licence texts, and a README that links to no file.
fn check_licences_and_readme(sh: &Shell) -> Result<()> {
    let mut packages = sh.read_dir("target/package")?;
    packages.retain(|package| package.join("Cargo.toml").exists());
    ensure!(!packages.is_empty(), "cargo has unpacked no package");
    for package in packages {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            let original = sh.read_file(root().join(licence))?;
            let text = sh.read_file(package.join(licence))?;
            ensure!(text == original, "{} has another {licence}", package.display());
        }
        let readme = sh.read_file(package.join("README.md"))?;
        let is_remote = |link: &str| link.starts_with("https://");
        ensure!(readme.split("](").skip(1).all(is_remote), "{} has a dead link", package.display());
    }
    Ok(())
}

pub fn answers_a_puzzle(sh: &Shell, folder: &Path) -> Result<()> {
    let jugs = folder.join(format!("jugs{EXE_SUFFIX}"));
    let answer = cmd!(sh, "{jugs} fill").stdin("1\n96 97 199 62\n").read()?;
    ensure!(answer == "9859 62", "{} answers {answer:?}", jugs.display());
    Ok(())
}

/// A crate that depends on `jugs`. Its library brings its own panic handler and no allocator, so it
/// fails to build if anything links `std` or `alloc`.
fn check_consumer(sh: &Shell, url: &str) -> Result<()> {
    let manifest = format!(
        r#"package = {{ name = "consumer", edition = "2024" }}
dependencies.jugs = {{ git = "{url}", default-features = false }}
lib.crate-type = ["staticlib"]
profile.dev.panic = "abort"
[workspace]
"#
    );
    let library = "#![no_std]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }
pub fn pours() -> Option<u64> { jugs::split([8, 5, 3]).ok()? }";
    // Split's plans read no table, so they vouch for each entry of the phf map.
    let program = "fn main() {
    assert_eq!(jugs::fill([96, 97, 199], 62).unwrap().poured, 9859);
    for vessels in (0..1_000_000).map(|n| [n % 100 + 1, n / 100 % 100 + 1, n / 10_000 + 1]) {
        let planned = jugs::split_plan(vessels).unwrap().map(|plan| plan.pours());
        assert_eq!(jugs::split(vessels), Ok(planned));
    }
}";
    sh.write_file("consumer/Cargo.toml", manifest)?;
    sh.write_file("consumer/src/lib.rs", library)?;
    sh.write_file("consumer/src/main.rs", program)?;
    let _inside = sh.push_dir("consumer");
    cmd!(sh, "cargo build --quiet --lib").run()?;
    cmd!(sh, "cargo run --quiet").run()?;

    let tree = cmd!(sh, "cargo tree --prefix=none --edges=normal,build").read()?;
    let light = ["consumer", "jugs", "phf ", "phf_shared", "siphasher"];
    let is_light = |line: &str| light.iter().any(|name| line.starts_with(name));
    ensure!(tree.lines().all(is_light), "jugs builds more than phf:\n{tree}");

    // Any crate in a build can turn this on, and it changes the layout of the maps of phf 0.14.
    cmd!(sh, "cargo add --quiet phf@0.14 --no-default-features --features=ptrhash").run()?;
    Ok(cmd!(sh, "cargo run --quiet").run()?)
}
