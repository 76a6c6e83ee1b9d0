//! Standard output, whose reader may go away, and files, whose readers may not.

mod file;
mod picture;
mod spinner;

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
pub use file::{check_apart, save};
pub use picture::{Picture, PictureKind};
use serde::Serialize;
pub use spinner::Spinner;

/// Writes a value as a line of JSON.
pub fn json_line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Whether to colour standard output.
pub fn is_coloured() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Standard output, with its name in its errors.
pub struct Stdout(Box<dyn Write>);

impl Stdout {
    pub fn new() -> Self {
        // Uncoloured text has no escapes, so nothing need scan it for them.
        Self(if is_coloured() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) })
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).map_err(named)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().map_err(named)
    }
}

fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to standard output: {error}"))
}
