//! From a line to its cells.

use jugs_kit::read::{self, NumberError, whole_number};
use smallvec::SmallVec;

use super::Fault;

/// The separator that stands for any run of spaces.
pub const SPACES: u8 = b' ';

pub type Numbers = SmallVec<[u64; 4]>;

/// The cells of a line, trimmed and unquoted.
#[derive(Default)]
pub struct Row<'a> {
    pub cells: SmallVec<[&'a str; 8]>,
    /// How many of them come before the empty ones at the end.
    pub filled: usize,
    pub separator: u8,
    pub is_indented: bool,
    /// It has more than numbers, quotes and separators: perhaps other marks, or a comment. Looking
    /// for those only then saves a fifth of the time of reading a file that pandas saved.
    pub has_text: bool,
    /// The line ends within a quoted cell.
    pub is_open: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line at the file's separator. A line without that, as in joined files, has its own.
    #[inline(always)]
    pub fn new(line: &'a str, separator: u8) -> Self {
        let row = Self::cut(line, separator);
        let is_like_the_file = if separator == SPACES { !row.has_text } else { row.filled > 1 };
        if is_like_the_file { row } else { Self::cut(line, own_separator(line)) }
    }

    /// Quotes are as in CSV, but may follow a space. They stay within a cell, so `"1"2` is not 12.
    #[inline(always)]
    pub fn cut(line: &'a str, separator: u8) -> Self {
        // A Markdown table starts and ends each line with a bar.
        let is_in_bars = separator == b'|' && line.trim_end().ends_with('|');
        let line = is_in_bars.then(|| line.trim().strip_prefix('|')).flatten().unwrap_or(line);
        let mut row = Self { separator, is_indented: line.starts_with(' '), ..Self::default() };
        let mut start = 0;
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b'0'..=b'9' | b'.' => {}
                b'"' => row.is_open = !row.is_open && line.as_bytes()[start] == b'"',
                b' ' if at == start => start += 1,
                _ if byte == separator && !row.is_open => {
                    row.cells.push(unpadded(&line[start..at]));
                    start = at + 1;
                }
                _ => row.has_text = true,
            }
        }
        row.cells.push(unpadded(&line[start..]));
        row.filled = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        row
    }

    /// The numbers in some cells.
    #[inline(always)]
    pub fn numbers(&self, places: impl IntoIterator<Item = usize>) -> Result<Numbers, Fault> {
        let mut numbers = Numbers::new();
        for cell in places.into_iter().map(|place| self.cells[place]) {
            numbers.push(match whole_number(cell) {
                Ok(number) => number,
                _ if cell.contains(['\0', '\u{fffd}']) => return Err(read::Fault::Binary.into()),
                // Between semicolons, a comma is the decimal mark.
                _ if self.separator == b';' => whole_number(&cell.replace(',', "."))?,
                Err(error) => return Err(error.into()),
            });
        }
        Ok(numbers)
    }
}

#[inline(always)]
fn unpadded(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    let quoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    quoted.map_or(cell, str::trim_ascii)
}

/// Of the marks outside quotes, the first that parts three numbers, or else the first at all.
fn own_separator(line: &str) -> u8 {
    let unquoted = line.trim_ascii().split('"').step_by(2);
    let is_there = |&mark: &u8| unquoted.clone().any(|part| part.contains(char::from(mark)));
    let mut marks = b";|\t,".iter().copied().filter(is_there);
    let parts_numbers = |&mark: &u8| {
        let row = Row::cut(line, mark);
        (0..row.cells.len()).filter(|&place| row.numbers([place]).is_ok()).count() >= 3
    };
    marks.clone().find(parts_numbers).or(marks.next()).unwrap_or(SPACES)
}

/// Whether a cell is written as a number, whole or not, or is what programs write for a missing one.
pub fn stands_for_a_number(cell: &str) -> bool {
    use NumberError::{Grouped, Missing, OtherCharacters, Word};
    cell.starts_with('#') && !cell.contains(' ')
        || ["NA", "NaN"].iter().any(|missing| missing.eq_ignore_ascii_case(cell))
        || !matches!(whole_number(cell), Err(Missing | Word(_) | Grouped(_) | OtherCharacters(_)))
}
