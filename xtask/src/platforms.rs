//! Checks other systems from Linux on x86-64: by running the tests where an emulator can, and by
//! compiling where none can. `.cargo/platforms.toml` says how the tests are linked and run.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::package::PUBLISHED;

const ARM: &str = "aarch64-unknown-linux-musl";
const X86_32: &str = "i686-unknown-linux-musl";
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const MACOS: &str = "aarch64-apple-darwin";
const MICROCONTROLLER: &str = "thumbv7em-none-eabi";

const MINGW: &str = "x86_64-w64-mingw32-gcc";

/// Debian's packages for the tools. Without its preloader, Wine now and then fails to start a process.
const PACKAGES: &str = "qemu-user gcc-mingw-w64-x86-64-win32 wine wine64 wine64-preloader";

pub fn check(sh: &Shell) -> Result<()> {
    for tool in ["qemu-aarch64", MINGW, "wine"] {
        let is_installed = cmd!(sh, "{tool} --version").output().is_ok();
        ensure!(is_installed, "{tool} is missing; on Debian, install {PACKAGES}");
    }
    cmd!(sh, "rustup target add {ARM} {X86_32} {WINDOWS} {MACOS} {MICROCONTROLLER}").run()?;
    supply_wines_missing_library(sh)?;

    let cargo = |command: &str| cmd!(sh, "cargo {command} --locked --profile=platforms");
    let runtime = ["--package=jugs", "--no-default-features"];
    cargo("build").args(runtime).args(["--target", MICROCONTROLLER]).run()?;

    let everything = ["--workspace", "--all-features", "--all-targets"];
    let targets = ["--target", WINDOWS, "--target", MACOS];
    cargo("clippy").args(everything).args(targets).args(["--", "-D", "warnings"]).run()?;

    let test = |target| cargo("test").args(["--config=.cargo/platforms.toml", "--target", target]);
    let runtime_and_solver = ["--package=jugs", "--package=jugs-core"];
    test(X86_32).args(runtime_and_solver).run()?;
    test(ARM).args(runtime_and_solver).run()?;
    Ok(test(WINDOWS).args(PUBLISHED).run()?)
}

/// Every Rust program imports `ProcessPrng`, which Wine 8 lacks. An older call does the same.
fn supply_wines_missing_library(sh: &Shell) -> Result<()> {
    let library = "target/tools/wine/bcryptprimitives";
    let exports = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n";
    sh.write_file(format!("{library}.def"), exports)?;
    Ok(cmd!(sh, "{MINGW} -shared {library}.def -o {library}.dll").run()?)
}
