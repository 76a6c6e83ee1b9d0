//! The `jugs` command: options, files, threads and processes around the libraries.

mod commands;
mod input;
mod options;
mod output;
mod process;

use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Write};

use commands::Command;

/// How the command ends.
#[derive(Clone, Copy)]
enum Exit {
    Success = 0,
    /// `check` or `grade` found fault.
    Fault = 1,
    /// Bad input, or anything else that kept the command from its work.
    Trouble = 2,
}

/// Runs the command with these arguments, which lack its name, and returns its exit status.
///
/// `own_command` is the program and the arguments that start this command anew, such as
/// `python -m jugs`: `check` runs solutions under a copy.
///
/// The command treats the process as its own. It uses the standard streams, and it may take over
/// Ctrl-C, for which the calling thread must be the only one.
pub fn run(own_command: &[OsString], args: &[OsString]) -> u8 {
    let status = if args == [process::supervisor::ARGUMENT] {
        process::supervisor::serve().map_or(Exit::Trouble, |()| Exit::Success)
    } else {
        match Command::from_args(args) {
            Ok(command) => run_command(command, own_command),
            Err(message) => print_usage(&message, args),
        }
    };
    status as u8
}

/// Prints the help, the version, or what is wrong with the arguments.
fn print_usage(message: &clap::Error, args: &[OsString]) -> Exit {
    let _ = message.print();
    if !message.use_stderr() {
        return Exit::Success;
    }
    let args: Option<Vec<&str>> = args.iter().map(|arg| arg.to_str()).collect();
    if let Some(tip) = args.and_then(|args| options::tip(&args)) {
        tell(format_args!("\ntip: {tip}"));
    }
    Exit::Trouble
}

fn run_command(command: Command, own_command: &[OsString]) -> Exit {
    let mut out = BufWriter::with_capacity(1 << 16, output::Stdout::new());
    let outcome = command.run(own_command, &mut out);
    // Answers to earlier lines are written even when a later one is refused. A reader that goes
    // away is no trouble, and must not hide a status that is already known.
    let flushed = out.flush().or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) });
    match outcome.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if error.downcast_ref().is_some_and(is_closed) => Exit::Success,
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            Exit::Trouble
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
