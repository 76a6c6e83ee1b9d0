//! The `jugs` command, run as its users run it.

mod answers;
mod cases;
mod check;
mod files;
mod grade;
mod homework;
mod input;
mod judges;
mod manual;
mod pipeline;
mod plans;
#[cfg(target_os = "linux")]
mod signals;
mod solve;
#[cfg(target_os = "linux")]
mod timing;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

#[derive(Debug)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jugs"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: Command, input: impl Into<Vec<u8>>) -> Outcome {
    let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn feed(args: &str, input: impl Into<Vec<u8>>) -> Outcome {
    finish(command(args), input)
}

fn run(args: &str) -> Outcome {
    feed(args, "")
}

/// Runs the command with a path as its last argument.
fn run_on(args: &str, path: &Path) -> Outcome {
    let mut command = command(args);
    command.arg(path);
    finish(command, "")
}

impl Outcome {
    /// The output of a run that succeeded in silence.
    #[track_caller]
    fn answer(self) -> String {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.answer()).unwrap()
    }

    /// The output of a run that was refused for the given cause.
    #[track_caller]
    fn refused(self, cause: &str) -> String {
        assert!(self.status == Some(2) && self.stderr.contains(cause), "{cause}: {self:?}");
        self.stdout
    }
}

/// The example solution. It is built here because not every way of running tests builds examples.
static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    if cfg!(wine) {
        // Wine has no rustc, but `cargo xtask platforms` does build examples.
        return Path::new(env!("CARGO_BIN_EXE_jugs")).with_file_name(r"examples\contestant.exe");
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/contestant/main.rs");
    let rustc = Command::new("rustc")
        .args(["-O", "--edition=2024", "--crate-name=contestant", "--out-dir"])
        .args([folder.path(), &source])
        .status();
    assert!(rustc.unwrap().success());
    let name = format!("contestant{EXE_SUFFIX}");
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    std::fs::rename(folder.path().join(name), &path).unwrap();
    path
});

/// What the example solution prints, given its arguments and its input.
fn contestant(args: &str, input: &str) -> String {
    let mut command = Command::new(&*CONTESTANT);
    command.args(args.split_whitespace());
    finish(command, input).answer()
}
