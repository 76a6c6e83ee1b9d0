//! `cargo xtask`: the project's own tasks.

mod ci;
mod package;
mod platforms;
mod python;

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use xshell::{Cmd, Shell, cmd};
use xtask::{files, generate, root};

/// The project's own tasks
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Make the tables, and write them only if they give the search's answer to every input
    Generate {
        /// Where to write them
        #[arg(long, default_value_os_t = root().join("data"))]
        data: PathBuf,
    },
    /// Check the tables' files, then compare every embedded answer with the solver's
    Verify {
        /// The files to check
        #[arg(long, default_value_os_t = root().join("data"))]
        data: PathBuf,
    },
    /// Time the libraries and the command beside their rivals
    Bench {
        /// Only these sections: lookups, calls, command, search or puzzles
        sections: Vec<String>,
    },
    /// Check that the crates package, install and build outside the checkout
    Package,
    /// Build the page, as target/web/jugs.html
    Web {
        /// Write it as docs/jugs.html instead, when a version is cut
        #[arg(long, conflicts_with = "test")]
        release: bool,
        /// Then drive it in Chromium, Firefox and WebKit, or run the tests whose names hold NAME
        #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
        test: Option<String>,
    },
    /// Build the Python package, in target/wheels
    Python {
        /// Then install it in a fresh virtual environment, and run its linters and tests
        #[arg(long)]
        test: bool,
        /// Then time it beside reasoning-gym
        #[arg(long)]
        bench: bool,
    },
    /// Run every check that needs only Rust
    Ci,
    /// From Linux, test on ARM, 32 bits and Wine, and compile for macOS and a microcontroller
    Platforms,
}

fn main() -> Result<()> {
    run(Task::parse())
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Generate { data } => {
            let generated = generate::files()?;
            files::write(&data, &generated)?;
            for file in generated {
                println!("wrote {} ({} bytes)", data.join(file.name).display(), file.bytes.len());
            }
            Ok(())
        }
        Task::Verify { data } => {
            // This comes first: damaged files would fail the build that follows.
            files::check(&data, &generate::files()?)?;
            println!("{} is exactly what `generate` writes", data.display());
            Ok(binary(&sh, "embedded").args(["--release", "--", "verify"]).run()?)
        }
        Task::Bench { sections } => {
            cmd!(sh, "cargo build --quiet --release --package=jugs-cli").quiet().run()?;
            Ok(binary(&sh, "embedded").args(["--release", "--", "bench"]).args(sections).run()?)
        }
        Task::Package => package::check(),
        Task::Web { release, test } => {
            let file = if release { "docs/jugs.html" } else { "target/web/jugs.html" };
            binary(&sh, "web").args(["--", file]).run()?;
            let Some(name) = test else { return Ok(()) };
            Ok(cmd!(sh, "cargo test --package=jugs-web --test=browser -- --ignored {name}")
                .run()?)
        }
        Task::Python { test, bench } => {
            let wheel = python::build(&sh)?;
            if test {
                python::test(&sh, &wheel)?;
            }
            if bench { python::bench(&sh, &wheel) } else { Ok(()) }
        }
        Task::Ci => {
            ci::lint_and_test(&sh)?;
            run(Task::Verify { data: root().join("data") })?;
            run(Task::Package)
        }
        Task::Platforms => platforms::check(&sh),
    }
}

/// Runs the other binary of this crate that needs a feature.
fn binary<'a>(sh: &'a Shell, feature: &str) -> Cmd<'a> {
    cmd!(sh, "cargo run --quiet --package=xtask --features={feature} --bin=xtask-{feature}").quiet()
}
