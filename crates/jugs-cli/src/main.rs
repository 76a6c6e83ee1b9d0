//! The `jugs` command.

mod commands;
mod input;
mod judge;
mod output;
mod plan;
mod process;
mod words;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use output::Output;

/// Bad input, or anything else that kept the command from its work. It is also clap's status.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    if let Some(status) = process::keeper::serve() {
        return status;
    }
    let command = Command::parse();
    let mut out = Output::stdout();
    let outcome = command.run(&mut out);
    // Answers to earlier lines are written even when a later one is refused.
    let flushed = allow_closed_pipe(out.flush());
    match outcome.and_then(|status| flushed.map(|()| status)) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::from(TROUBLE)
        }
    }
}

/// A reader that goes away is no trouble, and must not hide a status that is already known.
fn allow_closed_pipe(written: anyhow::Result<()>) -> anyhow::Result<()> {
    written.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
