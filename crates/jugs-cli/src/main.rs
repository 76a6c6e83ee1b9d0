//! The `jugs` command: options, files, threads and processes around the libraries.

mod commands;
mod input;
mod output;
mod process;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use commands::Command;
use jugs_kit::Printer;

/// Bad input, or anything else that kept the command from its work. It is also clap's status.
const TROUBLE: u8 = 2;

fn main() -> ExitCode {
    if let Some(status) = process::keeper::serve() {
        return status;
    }
    let command = Command::parse();
    let mut stdout = output::Stdout::new();
    let mut out = Printer::new(&mut stdout);
    let outcome = command.run(&mut out);
    // Answers to earlier lines are written even when a later one is refused. A reader that goes
    // away is no trouble, and must not hide a status that is already known.
    let flushed = out.flush().or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) });
    match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            ExitCode::from(TROUBLE)
        }
    }
}

/// Only standard output fails in this way: see [`output`].
fn is_closed(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
