//! A table: CSV under a heading that names the columns. Nothing in its other cells means anything.

use std::iter::repeat_n;
use std::sync::Arc;

use super::cells::{Cells, stands_for_a_number};
use super::heading::Heading;
use super::records::{Record, Records};
use super::{Fault, Result, comment, line};
use crate::{Case, Format, Framing};

/// Where a table has its numbers. With it, any thread can [answer](super::ChunkAnswers::of_table) a
/// later part of that table.
#[derive(Clone, Debug)]
pub struct TableLayout {
    pub(super) format: Format,
    pub(super) heading: Arc<Heading>,
}

/// Reads the lines below a table's heading.
#[derive(Debug)]
pub struct Table {
    pub layout: TableLayout,
    pub records: Records,
}

impl Table {
    pub fn new(layout: TableLayout) -> Self {
        let records = Records::new(layout.heading.names.separator, layout.format.columns.len());
        Self { layout, records }
    }

    /// Whether a line is cut as its rows are. A count is not, though a spreadsheet pads it with empty
    /// cells. But in a column of labels, that would be a row which has yet to be filled in.
    pub fn is_cut_like_a_row(&self, line: &[u8]) -> bool {
        let has_labels = self.layout.heading.has_labels();
        let mut later_cells = line.split(|&byte| byte == self.separator()).skip(1);
        later_cells.any(|cell| has_labels || !cell.trim_ascii().is_empty())
    }

    fn separator(&self) -> u8 {
        self.layout.heading.names.separator
    }

    /// Whether the next line, if it has only numbers and this separator, is a case as it stands.
    pub fn takes_plain_lines(&self, separator: u8) -> bool {
        !self.layout.heading.reorders && separator == self.separator() && !self.records.is_open()
    }

    /// Takes the line with this number, and returns the case of the row that it completes.
    #[inline(always)]
    pub fn take(&mut self, line: &[u8], number: u64) -> Result<Option<Case>> {
        let Some(record) = self.records.take(line, number)? else { return Ok(None) };
        match self.layout.heading.case(&record) {
            Ok(case) => Ok(Some(case)),
            Err(fault) => self.layout.other(&record, fault).map_err(|fault| fault.at(number)),
        }
    }
}

impl TableLayout {
    /// Takes a record that is not a row because of some fault. Unless it is something else, it is
    /// refused for that.
    #[cold]
    fn other(&self, record: &Record<'_>, fault: Fault) -> Result<Option<Case>, Fault> {
        if self.is_skipped(record)? {
            return Ok(None);
        }
        if self.is_closing_zeros(record) { Ok(Some(Case::default())) } else { Err(fault) }
    }

    /// The `0 0 0` that ends some inputs need not fit the heading.
    fn is_closing_zeros(&self, record: &Record<'_>) -> bool {
        let text = record.text();
        let words = text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
        self.format.framing == Framing::Closed && words.eq(repeat_n("0", self.format.columns.len()))
    }

    /// Whether it is blank, the heading again, or a comment. It must not set another order.
    fn is_skipped(&self, record: &Record<'_>) -> Result<bool, Fault> {
        let uncommented = record.uncommented();
        let is_row_commented_out = uncommented.is_some_and(|it| self.heading.case(&it).is_ok());
        let is_blank = || record.filled() <= 1 && line::is_blank(&record.text());
        // Joined files repeat their heading.
        let is_heading = || record.texts().eq(self.heading.names.cells.iter().map(String::as_str));
        if is_row_commented_out || is_blank() || is_heading() {
            return Ok(true);
        }
        let text = uncommented.unwrap_or(*record).text();
        comment::check_order(&text, self.format.columns, Some(&self.heading))?;
        Ok(uncommented.is_some() && self.is_only_a_comment(record))
    }

    /// Whether a record that starts with `#` can only be a comment. A damaged row can start so too,
    /// with a label or with a spreadsheet's `#REF!`, and so can a second heading.
    fn is_only_a_comment(&self, record: &Record<'_>) -> bool {
        let numbers = record.texts().filter(|cell| stands_for_a_number(cell)).count();
        let is_unlike_a_row =
            !self.heading.names.fit(record) && numbers + 1 < self.format.columns.len();
        // These two are plain only where no label comes first: a damaged row that has been
        // commented out, and a comment that a spreadsheet has padded with empty cells.
        let is_left_out = numbers > 0 && record.cell(0).starts_with(b"# ");
        let is_padded = record.filled() == 1;
        is_unlike_a_row || !self.heading.has_labels() && (is_left_out || is_padded)
    }
}
