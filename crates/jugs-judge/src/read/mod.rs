//! Reads a judge's input as people really save it, or refuses it. `docs/input.md` has the rules.
//!
//! ```
//! use jugs_judge::{Case, FILL, read};
//!
//! let file = "Target;JugA;JugB;JugC;Note\r\n4,0;3;5;8;from the book\r\n";
//! let mut found = read::CasesRead::default();
//! read::all(file.as_bytes(), FILL.format, &mut found)?;
//! assert_eq!(found.cases, [Case([3, 5, 8, 4])]);
//! # Ok::<(), read::Error>(())
//! ```

// A line's way through these: `line` drops what is blank or a comment, `row` cuts the rest into
// cells, `preamble` takes what stands above the cases, `heading` picks a row's numbers, and
// `case_builder` makes cases of them. `plain` is a short cut past all that.
mod case_builder;
mod chunk_answers;
mod fault;
mod heading;
mod line;
mod plain;
mod preamble;
mod reader;
mod row;

use std::io::Read;

pub use chunk_answers::ChunkAnswers;
use fault::Result;
pub use fault::{Error, Fault};
use jugs_kit::read::Chunks;
pub use reader::Reader;

use crate::{Case, Format};

/// Reads a whole input of UTF-8, up to the first fault. A [`Reader`] takes one as it arrives.
pub fn all(source: impl Read, format: Format, found: &mut CasesRead) -> Result {
    let mut reader = Reader::new(format);
    Chunks::new(source).try_for_each(|chunk| reader.feed(chunk, found))?;
    reader.finish(found)
}

/// What has been read of an input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CasesRead {
    /// The cases.
    pub cases: Vec<Case>,
    /// The line on which each ends, counted from 1.
    pub lines: Vec<u64>,
    /// What was made of the lines above them.
    pub note: Option<String>,
}

impl CasesRead {
    /// Words an error in answering these cases, with the line of the one that was refused.
    pub fn explain(&self, error: &crate::Error) -> String {
        match error {
            crate::Error::Refused { index, why } => format!("line {}: {why}", self.lines[*index]),
            crate::Error::Io(error) => error.to_string(),
        }
    }

    fn push(&mut self, case: Case, line: u64) {
        self.cases.push(case);
        self.lines.push(line);
    }
}
