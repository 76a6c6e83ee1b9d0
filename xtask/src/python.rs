//! Builds the Python package, and tests it as a user would install it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};
use xtask::{root, shipped};

use crate::package::{answers_a_puzzle, snapshot};

const PACKAGE: &str = "crates/jugs-py";

/// Builds the wheel, and returns its file.
pub fn build(sh: &Shell) -> Result<PathBuf> {
    let tools = Environment::new(sh, &root().join("target/tools/python"))?;
    tools.install_group(sh, "build")?;
    let maturin = tools.program("maturin");
    let wheels = root().join("target/wheels");
    sh.remove_path(&wheels)?;
    let _inside = sh.push_dir(PACKAGE);
    // The file is committed, so that a wheel that pip builds has it too.
    let crates = shipped::crates(sh, "jugs-py", "all")?;
    sh.write_file("NOTICES", shipped::notices(&crates)?)?;
    let flags = shipped::flags_to_hide_paths(sh, &crates)?.join("\x1f");
    let build = cmd!(sh, "{maturin} build --locked --out={wheels}");
    build.env("CARGO_ENCODED_RUSTFLAGS", flags).run()?;
    let wheel = sh.read_dir(&wheels)?.pop().context("maturin has built no wheel")?;
    cmd!(sh, "{maturin} sdist --out={wheels}").env("CARGO_TERM_QUIET", "true").run()?;
    Ok(wheel)
}

pub fn test(sh: &Shell, wheel: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let user = Environment::new(sh, scratch.path())?;
    user.install(sh, wheel)?;
    user.install_group(sh, "test")?;

    let python = user.program("python");
    let cache = scratch.path().join("mypy");
    let _inside = sh.push_dir(PACKAGE);
    cmd!(sh, "{python} -m ruff check --no-cache").run()?;
    cmd!(sh, "{python} -m ruff format --no-cache --check").run()?;
    cmd!(sh, "{python} -m mypy --cache-dir={cache}").run()?;
    cmd!(sh, "{python} -B -m pytest --quiet -p no:cacheprovider").run()?;
    install_from_source(wheel.with_file_name(""))
}

/// pip can build the package from its source distribution, and from git.
fn install_from_source(wheels: PathBuf) -> Result<()> {
    let sh = Shell::new()?;
    let scratch = tempfile::tempdir()?;
    sh.change_dir(scratch.path());
    // To save time, nothing is optimized, and the dependencies are built once for both.
    sh.set_var("MATURIN_PEP517_ARGS", "--profile=dev");
    sh.set_var("CARGO_TARGET_DIR", scratch.path().join("target"));

    let is_source = |file: &PathBuf| file.extension().is_some_and(|it| it == "gz");
    let source = sh.read_dir(wheels)?.into_iter().find(is_source).context("there is no sdist")?;
    let git = format!("git+{}#subdirectory={PACKAGE}", snapshot(&sh)?);
    for (name, source) in [("sdist", source), ("git", git.into())] {
        Environment::new(&sh, &scratch.path().join(name))?.install(&sh, &source)?;
    }
    Ok(())
}

pub fn bench(sh: &Shell, wheel: &Path) -> Result<()> {
    let user = Environment::new(sh, &root().join("target/tools/python-bench"))?;
    user.install(sh, wheel)?;
    user.install_group(sh, "bench")?;
    let python = user.program("python");
    let built = root().join("target");
    let example = ["--package=jugs", "--example=time_batch", "--profile=python"];
    cmd!(sh, "cargo build --quiet {example...} --target-dir={built}").run()?;
    let rust = built.join("python/examples/time_batch");
    Ok(cmd!(sh, "{python} {PACKAGE}/benches/speed.py {rust}").run()?)
}

/// A virtual environment, by the folder of its programs.
struct Environment(PathBuf);

impl Environment {
    fn new(sh: &Shell, folder: &Path) -> Result<Self> {
        let (python, programs) =
            if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
        cmd!(sh, "{python} -m venv {folder}").run().context("this needs Python 3.10 or later")?;
        Ok(Self(folder.join(programs)))
    }

    fn program(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn pip<'a>(&self, sh: &'a Shell) -> xshell::Cmd<'a> {
        let python = self.program("python");
        cmd!(sh, "{python} -m pip install --quiet --disable-pip-version-check")
    }

    /// Installs one of the groups of tools that `pyproject.toml` lists.
    fn install_group(&self, sh: &Shell, group: &str) -> Result<()> {
        self.pip(sh).arg("pip>=25.1").run()?;
        let _inside = sh.push_dir(root().join(PACKAGE));
        Ok(self.pip(sh).args(["--group", group]).run()?)
    }

    /// Installs the package, and checks that its command answers.
    fn install(&self, sh: &Shell, package: &Path) -> Result<()> {
        self.pip(sh).arg("--force-reinstall").arg(package).run()?;
        answers_a_puzzle(sh, &self.0)
    }
}
