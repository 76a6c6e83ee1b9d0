//! The `jugs` command, as a program of its own.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let itself = env::current_exe().unwrap_or_else(|_| "jugs".into());
    let args: Vec<_> = env::args_os().skip(1).collect();
    jugs_cli::run(&[itself.into()], &args).into()
}
