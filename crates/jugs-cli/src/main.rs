//! The `jugs` command, as a program of its own.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let own_command = env::current_exe().unwrap_or_else(|_| "jugs".into());
    let args: Vec<_> = env::args_os().skip(1).collect();
    jugs_cli::run(&[own_command.into()], &args).into()
}
