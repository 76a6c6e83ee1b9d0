//! From a table's lines to its records, by the parser of the `csv` crate.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};
use itertools::Itertools;
use jugs_kit::read::MAX_LINE;

use super::cells::{Cells, number};
use super::{Fault, Result};

/// What may stand between the cells of a table.
pub const TABLE_SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The most lines of one record.
pub const MOST_LINES: u64 = 1000;

/// Cuts CSV a line at a time.
#[derive(Debug)]
pub struct Records {
    parser: Box<csv_core::Reader>,
    separator: u8,
    /// How many numbers a case has.
    case_width: usize,
    /// Room for a record's cells, end to end, and for where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    so_far: Extent,
}

/// How much of a record has come.
#[derive(Clone, Copy, Debug, Default)]
struct Extent {
    bytes: usize,
    cells: usize,
    /// The line on which it began, if it has run on past that.
    first_line: Option<u64>,
}

impl Records {
    pub fn new(separator: u8, case_width: usize) -> Self {
        let parser = Box::new(ReaderBuilder::new().delimiter(separator).build());
        let (bytes, ends) = (vec![0; 256], vec![0; 256]);
        Self { parser, separator, case_width, bytes, ends, so_far: Extent::default() }
    }

    /// Whether the last line ended within a quoted cell.
    pub fn is_open(&self) -> bool {
        self.so_far.first_line.is_some()
    }

    /// Checks that the input may end here.
    pub fn check_closed(&self) -> Result {
        match self.so_far.first_line {
            Some(line) => Err(Fault::OpenQuote.at(line)),
            None => Ok(()),
        }
    }

    /// Takes the line with this number, without its break, and returns the record that it completes.
    #[inline(always)]
    pub fn take<'a>(&'a mut self, line: &'a [u8], line_number: u64) -> Result<Option<Record<'a>>> {
        if !self.is_open() {
            if line.is_empty() {
                return Ok(None);
            } else if let Some(cells) = self.split_unquoted(line) {
                let (ends, separator) = (&self.ends[..cells], self.separator);
                return Ok(Some(Record { bytes: line, start: 0, ends, gap: 1, separator }));
            }
        }
        // To the parser, no bytes mean the end of the input.
        if !line.is_empty() {
            self.parse(line);
        }
        if !self.parse(b"\n") {
            let first_line = *self.so_far.first_line.get_or_insert(line_number);
            let lines = line_number - first_line + 1;
            let len = self.so_far.bytes + self.so_far.cells;
            if lines >= MOST_LINES || len > MAX_LINE {
                return Err(Fault::LongCell.at(first_line));
            }
            return Ok(None);
        }
        let Extent { cells, first_line, .. } = std::mem::take(&mut self.so_far);
        let ends = &self.ends[..cells];
        let record =
            Record { bytes: &self.bytes, start: 0, ends, gap: 0, separator: self.separator };
        if let Some(first_line) = first_line
            && record.has_rows_in_quotes(self.case_width)
        {
            return Err(Fault::RowInQuotes.at(first_line));
        }
        Ok(Some(record))
    }

    /// A short line with no quote has nothing to parse: its cells end at its separators. Notes those
    /// ends, and returns how many there are.
    ///
    /// Against the parser alone, it saves 19% to 31% of the time of `jugs fill` on a table.
    #[inline(always)]
    fn split_unquoted(&mut self, line: &[u8]) -> Option<usize> {
        let ends = self.ends.get_mut(..=line.len())?;
        let mut separators = 0;
        for (at, &byte) in line.iter().enumerate() {
            if byte == b'"' {
                return None;
            }
            // An end is overwritten until its separator comes: no branch could predict those.
            ends[separators] = at;
            separators += usize::from(byte == self.separator);
        }
        ends[separators] = line.len();
        Some(separators + 1)
    }

    /// Returns whether the text ends a record.
    #[inline(always)]
    fn parse(&mut self, mut text: &[u8]) -> bool {
        loop {
            let Extent { bytes, cells, .. } = &mut self.so_far;
            let (outcome, read, written, ended) =
                self.parser.read_record(text, &mut self.bytes[*bytes..], &mut self.ends[*cells..]);
            text = &text[read..];
            *bytes += written;
            *cells += ended;
            match outcome {
                ReadRecordResult::Record => return true,
                ReadRecordResult::InputEmpty | ReadRecordResult::End => return false,
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
            }
        }
    }
}

/// The cells of one record, unquoted.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    bytes: &'a [u8],
    /// Where the first cell starts, and where each ends.
    start: usize,
    ends: &'a [usize],
    /// How many bytes lie between two cells. The parser leaves out the separators.
    gap: usize,
    separator: u8,
}

impl Record<'_> {
    /// Whether a cell has several lines, and a case's worth of numbers with separators among them.
    /// That comes of stray quotes, such as ditto marks: all from one to the next is a single cell.
    fn has_rows_in_quotes(&self, case_width: usize) -> bool {
        let separator = self.separator;
        let cells = (0..self.len()).map(|place| self.cell(place));
        cells.filter(|cell| cell.contains(&b'\n') && cell.contains(&separator)).any(|cell| {
            let pieces = cell.split(|&byte| byte == separator || byte == b'\n');
            pieces.filter(|piece| number(piece, separator).is_ok()).count() >= case_width
        })
    }

    /// The record without the `#` that it starts with, if it does.
    pub fn uncommented(self) -> Option<Self> {
        let comment = self.cell(0).trim_ascii_start().strip_prefix(b"#")?;
        let more_marks = comment.iter().take_while(|&&byte| byte == b'#').count();
        Some(Self { start: self.ends[0] - comment.len() + more_marks, ..self })
    }

    pub fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.len()).map(|place| String::from_utf8_lossy(self.cell(place).trim_ascii()))
    }

    /// The cells as one line that needs no quotes.
    pub fn text(&self) -> String {
        let separator = char::from(self.separator);
        self.texts().map(|cell| cell.replace(['"', separator], " ")).join(&separator.to_string())
    }
}

impl Cells for Record<'_> {
    fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline(always)]
    fn cell(&self, place: usize) -> &[u8] {
        let start = if place == 0 { self.start } else { self.ends[place - 1] + self.gap };
        &self.bytes[start..self.ends[place]]
    }

    fn separator(&self) -> u8 {
        self.separator
    }
}
