//! Takes the lines above the first row, and chooses how the rest is read.
//!
//! The input is a table if a line, read as CSV, names every column, and the first row has the same
//! separator. Anything else is lines of numbers.

use std::mem::take;
use std::sync::Arc;

use jugs_kit::read::Fault::Binary;

use super::case_builder::CaseBuilder;
use super::cells::Cells;
use super::heading::Heading;
use super::names::Names;
use super::number_lines::NumberLines;
use super::records::{Records, TABLE_SEPARATORS};
use super::row::{Row, SPACES};
use super::table::{Table, TableLayout};
use super::titles::{Held, Titles, is_row};
use super::{Fault, Result, comment, line};
use crate::{Case, Format};

#[derive(Debug)]
pub struct Preamble {
    format: Format,
    titles: Titles,
    /// The reader under the last heading, if that is a table's.
    table: Option<Table>,
    /// The reader under the last heading of any other kind, or under none.
    lines: NumberLines,
    /// The line in hand, after any earlier ones from which a quoted cell runs on.
    text: String,
    /// One for each separator by which that text ends within a quoted cell.
    open_records: Vec<Records>,
}

/// The reader that was chosen, with the first row.
pub enum Choice {
    Table(Table, Case),
    /// The line has yet to be read.
    NumberLines {
        lines: NumberLines,
        first_row: String,
        note: Option<String>,
    },
}

impl Preamble {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            titles: Titles::default(),
            table: None,
            lines: NumberLines { columns: format.columns, separator: SPACES, heading: None },
            text: String::new(),
            open_records: Vec::new(),
        }
    }

    /// Takes the line with this number. The count of cases goes to the builder.
    pub fn take(
        &mut self,
        line: &[u8],
        number: u64,
        builder: &mut CaseBuilder,
    ) -> Result<Option<Choice>> {
        let line_text = line::text(line);
        if self.lines.heading.is_some() && self.lines.comment(&line_text).is_some() {
            self.lines.numbers(&line_text).map_err(|fault| fault.at(number))?;
            return Ok(None);
        }
        let mut refusal = None;
        if let Some(table) = &mut self.table {
            let is_the_tables = table.records.is_open() || line.trim_ascii().starts_with(b"#");
            match table.take(line, number) {
                Ok(None) => return Ok(None),
                Ok(Some(first)) => return Ok(self.table.take().map(|it| Choice::Table(it, first))),
                Err(error) if is_the_tables => return Err(error),
                // It is a damaged row, unless it turns out to be another heading.
                Err(error) if table.is_cut_like_a_row(line) => refusal = Some(error),
                // What seemed to be its heading may be no more than a comment.
                Err(_) if table.layout.heading.text.starts_with("# ") => self.table = None,
                Err(_) => {}
            }
        }

        self.text += &line_text;
        if let Some(heading) = self.heading_of_a_table(line, number)? {
            let layout = TableLayout { format: self.format, heading: Arc::new(heading) };
            self.table = Some(Table::new(layout));
            self.lines.heading = None;
            // The first row may yet turn out to have another separator.
            let text = take(&mut self.text);
            self.hold(&text, number)?;
            Ok(None)
        } else if let Some(error) = refusal {
            Err(error)
        } else if self.runs_on(number) {
            self.text.push('\n');
            Ok(None)
        } else {
            self.open_records.clear();
            let text = take(&mut self.text);
            self.take_text(text, number, builder)
        }
    }

    /// Checks that the input may end with no row.
    pub fn finish(&self) -> Result {
        self.open_records.iter().try_for_each(Records::check_closed)?;
        match &self.table {
            Some(table) => table.records.check_closed(),
            None => self.titles.heading(&Row::default(), self.format).map(drop),
        }
    }

    /// Reads on as CSV at each separator. Returns a record that ends here and names every column.
    fn heading_of_a_table(&mut self, line: &[u8], number: u64) -> Result<Option<Heading>> {
        let columns = self.format.columns;
        if self.open_records.is_empty() {
            let may_part = |separator: &u8| line.contains(separator) || line.starts_with(b"\"");
            let separators = TABLE_SEPARATORS.into_iter().filter(may_part);
            self.open_records = separators.map(|it| Records::new(it, columns.len())).collect();
        }
        let mut headings = Vec::new();
        for mut records in take(&mut self.open_records) {
            let Some(record) = records.take(line, number)? else {
                self.open_records.push(records);
                continue;
            };
            let cells = record.texts().map(String::from).collect();
            let names = Names::new(cells, record.separator(), columns);
            headings.extend(Heading::new(names, &self.text, number));
        }
        if headings.is_empty() || has_a_quote_after_a_space(&self.text) {
            return Ok(None);
        }
        self.open_records.clear();
        // Cut at the wrong separator, a name has the right one within it.
        let length = |heading: &Heading| {
            heading.places.iter().map(|&place| heading.names.cells[place].len()).sum::<usize>()
        };
        Ok(headings.into_iter().min_by_key(length))
    }

    /// Whether the text ends within a quoted cell. Read as CSV, a line parted by spaces or bars may
    /// only seem to.
    fn runs_on(&self, number: u64) -> bool {
        let is_parted_otherwise = || {
            self.lines.heading.is_some()
                || !self.text.contains('\n')
                    && !Row::new(&self.text, SPACES).is_open
                    && Heading::new(self.names(&self.text), &self.text, number).is_some()
        };
        !self.open_records.is_empty() && !is_parted_otherwise()
    }

    /// Takes the count or holds a line, or else finds that it is the first of some lines of numbers.
    fn take_text(
        &mut self,
        text: String,
        line: u64,
        builder: &mut CaseBuilder,
    ) -> Result<Option<Choice>> {
        if line::is_blank(&text) {
            return Ok(None);
        } else if text.contains('\0') {
            return Err(Fault::Text(Binary).at(line));
        } else if self.comment(&text).is_some() {
            self.hold(&text, line)?;
            return Ok(None);
        }
        let row = self.lines.row(&text);
        if let Ok(&[count]) = row.numbers().as_deref()
            && builder.take_count(count, line)
        {
            self.titles.count_line = line;
            return Ok(None);
        }
        let names = self.names(&text);
        let is_first_row = self.table.is_some() || self.lines.heading.is_some() || is_row(&names);
        if let Some(heading) = Heading::new(names, &text, line) {
            self.table = None;
            self.lines.separator = heading.names.separator;
            self.lines.heading = Some(heading);
        } else if is_first_row {
            let heading = self.titles.heading(&row, self.format)?;
            let note = heading.as_ref().map(Heading::note).or_else(|| self.titles.note());
            let lines = NumberLines { heading, separator: row.separator, ..self.lines };
            drop(row);
            return Ok(Some(Choice::NumberLines { lines, first_row: text, note }));
        }
        self.hold(&text, line)?;
        Ok(None)
    }

    fn hold(&mut self, text: &str, line: u64) -> Result {
        let comment = self.comment(text);
        let text = comment.unwrap_or(text).into();
        self.titles.hold(Held { text, line, is_comment: comment.is_some() })
    }

    /// A comment ends with its line.
    fn comment<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.lines.comment(text).filter(|comment| !comment.contains('\n'))
    }

    fn names(&self, text: &str) -> Names {
        Names::of(&Row::new(comment::before(text), SPACES), self.format.columns)
    }
}

/// Whether a cell opens as in `a, "b"`. That is not CSV, which would take the quotes for text.
fn has_a_quote_after_a_space(text: &str) -> bool {
    let mut outside_quotes = text.split_inclusive('"').step_by(2);
    outside_quotes.any(|part| part.ends_with(" \""))
}
