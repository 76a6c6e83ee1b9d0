//! From a line to its cells.

use jugs_kit::read::{self, NumberError, whole_number};
use memchr::memchr;
use smallvec::SmallVec;

use super::Fault;

/// The separator that stands for any run of spaces.
pub const SPACES: u8 = b' ';

/// The other separators, in the order that they are tried.
const MARKS: [u8; 4] = *b";|\t,";

pub type Numbers = SmallVec<[u64; 4]>;

/// The cells of a line, trimmed and unquoted.
#[derive(Default)]
pub struct Row<'a> {
    pub cells: SmallVec<[&'a str; 8]>,
    pub separator: u8,
    pub is_indented: bool,
    /// The line ends within a quoted cell.
    pub is_open: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line at the file's separator. A line without that, as in joined files, is cut at the
    /// first mark that parts three numbers, or else at the first that it has, or else at spaces.
    #[inline(always)]
    pub fn new(line: &'a str, separator: u8) -> Self {
        let has = |mark: &u8| unquoted(line).any(|byte| byte == *mark);
        let has_no_mark = || MARKS.iter().all(|&mark| memchr(mark, line.as_bytes()).is_none());
        let parts_numbers = |mark: &u8| {
            let row = Self::cut(line, *mark);
            (0..row.cells.len()).filter(|&place| row.numbers([place]).is_ok()).count() >= 3
        };
        let mut marks = MARKS.into_iter().filter(has);
        let mut own = || marks.clone().find(parts_numbers).or(marks.next()).unwrap_or(SPACES);
        let is_like_the_file = if separator == SPACES { has_no_mark() } else { has(&separator) };
        Self::cut(line, if is_like_the_file { separator } else { own() })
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
            if byte == b'"' {
                row.is_open = !row.is_open && line.as_bytes()[start] == b'"';
            } else if byte == b' ' && at == start {
                start += 1;
            } else if byte == separator && !row.is_open {
                row.cells.push(unpadded(&line[start..at]));
                start = at + 1;
            }
        }
        row.cells.push(unpadded(&line[start..]));
        row
    }

    /// How many cells come before the empty ones at the end.
    pub fn filled(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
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

fn unquoted(line: &str) -> impl Iterator<Item = u8> {
    let mut is_quoted = false;
    line.trim_ascii().bytes().filter(move |&byte| {
        is_quoted ^= byte == b'"';
        !is_quoted
    })
}

/// Whether a cell is written as a number, whole or not, or is what programs write for a missing one.
pub fn stands_for_a_number(cell: &str) -> bool {
    use NumberError::{Grouped, Missing, OtherCharacters, Word};
    cell.starts_with('#') && !cell.contains(' ')
        || ["NA", "NaN"].iter().any(|missing| missing.eq_ignore_ascii_case(cell))
        || !matches!(whole_number(cell), Err(Missing | Word(_) | Grouped(_) | OtherCharacters(_)))
}
