//! Reads a judge's input, or JSON puzzles, as people really save them. `docs/input.md` has the rules.
//!
//! [`Lines`] cuts bytes into pieces of whole lines, and a [`Reader`] turns those into cases.
//!
//! ```
//! use jugs_judge::{Case, FILL, read};
//!
//! let file = "Target;JugA;JugB;JugC;Note\r\n4,0;3;5;8;from the book\r\n";
//! let mut cases = Vec::new();
//! read::all(file.as_bytes(), FILL.format, |rows| Ok::<_, read::Error>(cases.extend_from_slice(rows.cases)))?;
//! assert_eq!(cases, [Case([3, 5, 8, 4])]);
//! # Ok::<(), read::Error>(())
//! ```

mod cells;
mod fault;
mod frame;
mod heading;
mod layout;
mod lines;
mod number;
mod plain;
mod preamble;
mod reader;
mod title;

use std::io::Read;

pub use fault::{Error, Fault, Note};
pub use lines::{Lines, MAX_LINE};
pub use reader::Reader;

use crate::{Case, Format};

/// The longest text that is read whole.
pub const MAX_TEXT: usize = 128 << 20;

/// Some cases, and the line on which each ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows<'a> {
    /// The cases.
    pub cases: &'a [Case],
    /// Their lines, counted from 1.
    pub lines: &'a [u64],
}

/// Reads a whole input, and hands its cases to `take` in blocks, up to the first fault.
pub fn all<E: From<Error>>(
    source: impl Read,
    format: Format,
    mut take: impl FnMut(Rows<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let (mut lines, mut reader, mut buffer) = (Lines::new(source), Reader::new(format), Vec::new());
    while let Some(piece) = lines.next(&mut buffer).map_err(Error::Io)? {
        reader.feed(piece, &mut take)?;
    }
    reader.finish(&mut take)
}

/// The whole of a text, such as a plan, of at most [`MAX_TEXT`] bytes.
pub fn text(source: impl Read) -> Result<String, Error> {
    let (mut lines, mut buffer, mut text) = (Lines::new(source), Vec::new(), String::new());
    while let Some(piece) = lines.next(&mut buffer)? {
        text += &String::from_utf8_lossy(piece);
        if text.len() > MAX_TEXT {
            return Err(Error::TooLong);
        }
    }
    Ok(text)
}
