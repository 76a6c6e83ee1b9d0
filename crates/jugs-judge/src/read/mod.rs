//! Reads a judge's input, or JSON puzzles, as people really save them. `docs/input.md` has the rules.
//!
//! [`Lines`] cuts bytes into pieces of whole lines, and a [`Reader`] turns those into cases.
//!
//! ```
//! use jugs_judge::{Case, Fill, Judge, read};
//!
//! let file = "Target;JugA;JugB;JugC;Note\r\n4,0;3;5;8;from the book\r\n";
//! let rows = read::all(file.as_bytes(), Fill.format())?;
//! assert_eq!((rows.cases, rows.lines), (vec![Case([3, 5, 8, 4])], vec![2]));
//! # Ok::<(), read::Error>(())
//! ```

mod cells;
mod fault;
mod frame;
mod heading;
mod layout;
mod lines;
mod lists;
mod number;
mod plain;
mod preamble;
mod reader;
mod requests;
mod title;

use std::io::Read;

pub use fault::{Error, Fault, Note};
pub use lines::{Lines, MAX_LINE};
pub use lists::{goal_levels, levels, range};
pub use number::{total, whole_number};
pub use reader::Reader;
pub use requests::Requests;

use crate::{Case, Format};

/// The longest text that is read whole.
pub const MAX_TEXT: usize = 128 << 20;

/// Some cases, and the line on which each ends.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    /// The cases.
    pub cases: Vec<Case>,
    /// Their lines, counted from 1.
    pub lines: Vec<u64>,
}

/// Every case of an input that is small enough to keep.
pub fn all(source: impl Read, format: Format) -> Result<Rows, Error> {
    let (mut lines, mut reader) = (Lines::new(source), Reader::new(format));
    let (mut all, mut buffer) = (Rows::default(), Vec::new());
    let mut keep = |rows: &Rows| {
        all.cases.extend(&rows.cases);
        all.lines.extend(&rows.lines);
        Ok::<(), Error>(())
    };
    while let Some(piece) = lines.next(&mut buffer)? {
        reader.feed(piece, &mut keep)?;
    }
    reader.finish(&mut keep)?;
    Ok(all)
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
