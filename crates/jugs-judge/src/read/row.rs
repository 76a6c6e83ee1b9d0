//! From a line outside a table to its cells.

use smallvec::SmallVec;

use super::Fault;
use super::cells::{Cells, number, unpadded};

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
    /// Its first cell is in quotes.
    pub is_quoted: bool,
    /// The line ends within a quoted cell.
    pub is_open: bool,
}

impl<'a> Row<'a> {
    /// Cuts a line at the file's separator. A line without that, as in joined files, has its own.
    pub fn new(line: &'a str, separator: u8) -> Self {
        if separator != SPACES {
            let row = Self::cut(line, separator);
            if row.filled > 1 {
                return row;
            }
        }
        Self::cut(line, own_separator(line))
    }

    /// Quotes are as in CSV, but may follow a space. They stay within a cell, so `"1"2` is not 12.
    #[inline(always)]
    pub fn cut(line: &'a str, separator: u8) -> Self {
        let is_indented = line.starts_with(' ');
        let line = line.trim_end_matches(' ');
        let line = if separator == b'|' { without_edges(line) } else { line };
        let is_quoted = line.trim_ascii_start().starts_with('"');
        let mut row = Self { separator, is_indented, is_quoted, ..Self::default() };
        let mut start = 0;
        for (at, byte) in line.bytes().enumerate() {
            match byte {
                b'"' => row.is_open = !row.is_open && line.as_bytes()[start] == b'"',
                b' ' if at == start => start += 1,
                _ if byte == separator && !row.is_open => {
                    row.cells.push(unpadded(&line[start..at]));
                    start = at + 1;
                }
                _ => {}
            }
        }
        row.cells.push(unpadded(&line[start..]));
        row.filled = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        row
    }

    /// The numbers in all its cells, but for the empty ones at the end.
    #[inline(always)]
    pub fn numbers(&self) -> Result<Numbers, Fault> {
        let mut numbers = Numbers::new();
        for cell in &self.cells[..self.filled] {
            numbers.push(number(cell.as_bytes(), self.separator)?);
        }
        Ok(numbers)
    }
}

impl Cells for Row<'_> {
    fn len(&self) -> usize {
        self.cells.len()
    }

    fn cell(&self, place: usize) -> &[u8] {
        self.cells[place].as_bytes()
    }

    fn separator(&self) -> u8 {
        self.separator
    }

    fn filled(&self) -> usize {
        self.filled
    }
}

/// A Markdown table starts and ends each line with a bar.
fn without_edges(line: &str) -> &str {
    let inside = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
    inside.unwrap_or(line)
}

/// Of the marks outside quotes, the first that parts three numbers, or else the first at all.
fn own_separator(line: &str) -> u8 {
    let unquoted = line.trim_ascii().split('"').step_by(2);
    let is_there = |mark: &u8| unquoted.clone().any(|part| part.as_bytes().contains(mark));
    let mut marks = b";|\t,".iter().copied().filter(is_there);
    let parts_numbers = |&mark: &u8| {
        let row = Row::cut(line, mark);
        row.cells.iter().filter(|cell| number(cell.as_bytes(), mark).is_ok()).count() >= 3
    };
    marks.clone().find(parts_numbers).or(marks.next()).unwrap_or(SPACES)
}
