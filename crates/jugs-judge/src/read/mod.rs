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

// The `preamble` takes what stands above the first row, and chooses one of two readers for the rest.
// A `table` is CSV, which `records` cuts. Anything else is `number_lines`, which `row` cuts. Either
// gives each row's numbers to the `case_builder`, and `plain` is a short cut past both.
mod case_builder;
mod cases_read;
mod cells;
mod chunk_answers;
mod comment;
mod fault;
mod heading;
mod line;
mod names;
mod number_lines;
mod plain;
mod preamble;
mod reader;
mod records;
mod row;
mod table;
mod titles;

use std::io::Read;

pub use cases_read::CasesRead;
pub use chunk_answers::ChunkAnswers;
use fault::Result;
pub use fault::{Error, Fault};
use jugs_kit::read::Chunks;
pub use reader::Reader;
pub use table::TableLayout;

use crate::Format;

/// Reads a whole input of UTF-8, up to the first fault. A [`Reader`] takes one as it arrives.
pub fn all(source: impl Read, format: Format, found: &mut CasesRead) -> Result {
    let mut reader = Reader::new(format);
    Chunks::new(source).try_for_each(|chunk| reader.feed(chunk, found))?;
    reader.finish(found)
}
