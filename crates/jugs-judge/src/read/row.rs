//! From a line to its cells.

use std::cell::RefCell;
use std::collections::BTreeMap;

use csv_core::{ReadFieldResult, ReaderBuilder};
use jugs_kit::read::{self, NumberError, whole_number};

use super::Fault;

const USUAL_CELLS: usize = 8;

/// The cells of a line, trimmed and unquoted.
pub struct Row<'a> {
    pub cells: Vec<&'a str>,
    /// What parts them, unless that is any run of white space.
    pub mark: Option<u8>,
    /// The line ends within a quoted cell.
    pub is_open: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line at the first of these that it has outside quotes: the expected mark, semicolons,
    /// bars, commas and white space.
    pub fn split(line: &'a str, expected: Option<u8>) -> Self {
        let has = |byte: u8| line.as_bytes().contains(&byte);
        let has_unquoted =
            |mark| line.split('"').step_by(2).any(|it| it.contains(char::from(mark)));
        let mut marks = expected.into_iter().chain(*b";|,");
        let mark = marks.find(|&mark| has(mark) && has_unquoted(mark));
        // A Markdown table starts each line with a bar.
        let line =
            line.trim_start().strip_prefix('|').filter(|_| mark == Some(b'|')).unwrap_or(line);
        let mut cells = Vec::with_capacity(USUAL_CELLS);
        match mark {
            _ if has(b'"') => return Self::split_quoted(line, mark),
            Some(mark) => cells.extend(line.split([char::from(mark)]).map(str::trim)),
            None => cells.extend(line.split_whitespace()),
        }
        Self { cells, mark, is_open: false }
    }

    fn split_quoted(line: &'a str, mark: Option<u8>) -> Self {
        thread_local! {
            /// One for each delimiter. Each works out a table when it is built, so keeping them
            /// saves 97% of the time of a file of quoted cells.
            static READERS: RefCell<BTreeMap<u8, csv_core::Reader>> = RefCell::default();
        }
        // The reader only tells where each cell ends, so what it reads keeps the line's length.
        let mut bytes = [line.as_bytes(), b"\n"].concat();
        if mark.is_none() {
            for (at, space) in line.match_indices(char::is_whitespace) {
                bytes[at..][..space.len()].fill(b' ');
            }
        }
        let (delimiter, mut unquoted) = (mark.unwrap_or(b' '), vec![0; bytes.len()]);
        let (mut start, mut cells) = (0, Vec::with_capacity(USUAL_CELLS));
        READERS.with_borrow_mut(|readers| {
            let new = || ReaderBuilder::new().delimiter(delimiter).build();
            let reader = readers.entry(delimiter).or_insert_with(new);
            reader.reset();
            loop {
                let (outcome, read, _) = reader.read_field(&bytes[start..], &mut unquoted);
                // Without its delimiter. Between the bytes of one wide space there is no text.
                let cell = line.get(start..start + read - 1).unwrap_or_default();
                let cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '"');
                if mark.is_some() || !cell.is_empty() {
                    cells.push(cell);
                }
                if outcome != (ReadFieldResult::Field { record_end: false }) {
                    return Self { cells, mark, is_open: outcome == ReadFieldResult::InputEmpty };
                }
                start += read;
            }
        })
    }

    /// The cells without the empty ones at the end.
    pub fn filled(&self) -> &[&'a str] {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        &self.cells[..last.map_or(0, |last| last + 1)]
    }

    /// The number in a cell. Between semicolons, a comma is the decimal mark.
    pub fn number(&self, place: usize) -> Result<u64, Fault> {
        let cell = self.cells[place];
        match whole_number(cell) {
            Ok(number) => Ok(number),
            _ if cell.contains(char::REPLACEMENT_CHARACTER) => Err(read::Fault::Binary.into()),
            _ if self.mark == Some(b';') => Ok(whole_number(&cell.replace(',', "."))?),
            Err(error) => Err(error.into()),
        }
    }

    /// The numbers in all the filled cells.
    pub fn numbers(&self) -> Result<Vec<u64>, Fault> {
        (0..self.filled().len()).map(|place| self.number(place)).collect()
    }
}

/// Whether a cell is written as a number, whole or not.
pub fn is_number(cell: &str) -> bool {
    use NumberError::{Grouped, Missing, OtherCharacters, Word};
    !matches!(whole_number(cell), Err(Missing | Word(_) | Grouped(_) | OtherCharacters(_)))
}
