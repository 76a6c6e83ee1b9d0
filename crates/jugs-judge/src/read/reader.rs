use jugs_kit::read::{self, MAX_LINE};
use memchr::memchr;

use super::case_builder::CaseBuilder;
use super::heading::{Heading, Names, check_order};
use super::line::{self, before_comment};
use super::preamble::{Held, Preamble, is_row};
use super::row::{Numbers, Row, SPACES};
use super::{CasesRead, ChunkAnswers, Fault, Result, plain};
use crate::{Case, Format};

/// A quoted cell of more lines counts as never closed.
const MOST_LINES_IN_A_ROW: u64 = 1000;

/// Turns a judge's input into cases, a chunk of whole lines at a time.
#[derive(Debug)]
pub struct Reader {
    format: Format,
    /// The last line that was read.
    line: u64,
    /// It is gone from the first case on.
    preamble: Option<Preamble>,
    /// That of the first row.
    separator: u8,
    /// Until that row has come, it is the last line that names every column.
    heading: Option<Heading>,
    builder: CaseBuilder,
    open_row: Option<OpenRow>,
    /// Room for the short cut's cases.
    block: Vec<Case>,
}

/// The lines so far of a row whose quoted cell runs on.
#[derive(Debug)]
struct OpenRow {
    text: String,
    first_line: u64,
    separator: u8,
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            line: 0,
            preamble: Some(Preamble::default()),
            separator: SPACES,
            heading: None,
            builder: CaseBuilder::new(format),
            open_row: None,
            block: vec![Case::default(); plain::BLOCK],
        }
    }

    /// Adds the cases of the next chunk to `found`, up to the first fault.
    pub fn feed(&mut self, chunk: Result<Vec<u8>, read::Fault>, found: &mut CasesRead) -> Result {
        let chunk = chunk.map_err(|fault| Fault::Text(fault).at(self.line + 1))?;
        let text = line::text(&chunk);
        let mut rest = &text[..];
        while !rest.is_empty() {
            let mut len = self.take_plain_lines(rest.as_bytes(), found);
            if len == 0 {
                len = memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |at| at + 1);
                // Joined files have the marks that open and close a file anywhere.
                let is_mark = |c| matches!(c, '\r' | '\n' | '\x1a' | '\u{feff}');
                self.take_line(rest[..len].trim_matches(is_mark), found)?;
            }
            rest = &rest[len..];
        }
        Ok(())
    }

    /// Goes past the next chunk if these answers are to the cases that feeding it would give.
    pub fn accept(&mut self, answers: &ChunkAnswers) -> bool {
        let agrees = answers.cases <= self.room_for_plain_cases();
        if agrees {
            self.builder.cases += answers.cases;
            self.line += answers.cases;
        }
        agrees
    }

    /// Whether the count has been met, or the closing zeros have come.
    pub fn is_complete(&self) -> bool {
        self.builder.is_complete()
    }

    /// Checks that the input may end here. A last case may come only now.
    pub fn finish(self, found: &mut CasesRead) -> Result {
        if let Some(row) = self.open_row {
            return Err(Fault::OpenQuote.at(row.first_line));
        }
        self.preamble.map(|preamble| preamble.heading(&Row::default(), self.format)).transpose()?;
        self.builder.finish(self.line, found)
    }

    fn room_for_plain_cases(&self) -> u64 {
        let is_between_rows = self.preamble.is_none() && self.open_row.is_none();
        let is_in_order = self.heading.as_ref().is_none_or(|heading| !heading.reorders);
        if is_between_rows && is_in_order { self.builder.room() } else { 0 }
    }

    /// Takes some lines by the short cut, and returns their length.
    fn take_plain_lines(&mut self, lines: &[u8], found: &mut CasesRead) -> usize {
        let room @ 1.. = self.room_for_plain_cases().min(plain::BLOCK as u64) else { return 0 };
        let rows = plain::read(lines, self.format, &mut self.block[..room as usize]);
        for &case in rows.cases {
            self.line += rows.lines_each;
            found.push(case, self.line);
        }
        self.builder.cases += rows.cases.len() as u64;
        rows.len
    }

    fn take_line(&mut self, text: &str, found: &mut CasesRead) -> Result {
        self.line += 1;
        if let Some(row) = self.open_row.take() {
            return self.continue_row(row, text, found);
        }
        let is_case = |text: &str| {
            let numbers = self.numbers(&Row::new(text, self.separator));
            numbers.is_ok_and(|numbers| numbers.len() == self.format.columns.len())
        };
        let mut row = Row::new(text, self.separator);
        if row.has_text || row.filled == 0 {
            if line::is_blank(text) {
                return Ok(());
            } else if let Some(comment) = line::comment(text, is_case) {
                return self.take_comment(comment);
            } else if text.contains('#') {
                row = Row::new(before_comment(text), self.separator);
            }
        }
        if let Row { is_open: true, separator, .. } = row {
            self.open_row = Some(OpenRow { text: text.into(), first_line: self.line, separator });
            return Ok(());
        }
        self.take_row(text, &row, found)
    }

    fn continue_row(&mut self, mut row: OpenRow, text: &str, found: &mut CasesRead) -> Result {
        row.text.extend([" ", text]);
        if row.text.len() > MAX_LINE || self.line - row.first_line > MOST_LINES_IN_A_ROW {
            return Err(Fault::OpenQuote.at(row.first_line));
        }
        // The line starts within quotes, and it alone tells whether they are closed.
        if Row::cut(&format!("\"{text}"), row.separator).is_open {
            self.open_row = Some(row);
            return Ok(());
        }
        self.take_row(&row.text, &Row::new(&row.text, self.separator), found)
    }

    fn take_comment(&mut self, text: &str) -> Result {
        let line = self.line;
        match &mut self.preamble {
            Some(preamble) => preamble.hold(Held { text: text.into(), line, is_comment: true }),
            None => check_order(text, line, self.format.columns, self.heading.as_ref()),
        }
    }

    fn take_row(&mut self, text: &str, row: &Row<'_>, found: &mut CasesRead) -> Result {
        if self.preamble.is_some() {
            return self.take_above(text, row, found);
        }
        // Joined files repeat their heading.
        if self.heading.as_ref().is_some_and(|heading| heading.text == text) {
            return Ok(());
        }
        self.builder.check_open(self.line)?;
        let case = self.numbers(row).and_then(|numbers| self.builder.take(&numbers));
        if let Some(case) = case.map_err(|fault| fault.at(self.line))? {
            found.push(case, self.line);
        }
        Ok(())
    }

    /// Takes the count or holds a line, or else ends the preamble and takes the first row.
    fn take_above(&mut self, text: &str, row: &Row<'_>, found: &mut CasesRead) -> Result {
        let line = self.line;
        let preamble = self.preamble.get_or_insert_default();
        let numbers = row.numbers(0..row.filled).unwrap_or_default();
        if numbers.len() == 1 && self.builder.take_count(numbers[0], line) {
            preamble.count_line = line;
            return Ok(());
        }
        let names = Names::of(before_comment(text), SPACES, self.format.columns);
        let is_first_row = self.heading.is_some() || is_row(&names);
        let heading = Heading::new(names, text, line);
        if heading.is_some() || !is_first_row {
            self.heading = heading;
            return preamble.hold(Held { text: text.into(), line, is_comment: false });
        }
        self.separator = row.separator;
        self.heading = preamble.heading(row, self.format)?;
        found.note = preamble.note(self.heading.as_ref());
        self.preamble = None;
        if self.heading.is_some() || numbers.len() <= self.format.columns.len() {
            return self.take_row(text, row, found);
        }
        for case in self.builder.take_whole_input(&numbers, line).map_err(|fault| fault.at(line))? {
            found.push(case, line);
        }
        Ok(())
    }

    /// A row's numbers in the judge's order. The closing zeros need not fit the heading.
    #[inline(always)]
    fn numbers(&self, row: &Row<'_>) -> Result<Numbers, Fault> {
        let is_zeros = || row.cells.iter().all(|&cell| matches!(cell, "0" | ""));
        match self.heading.as_ref().filter(|heading| heading.reorders) {
            Some(heading) if !is_zeros() => row.numbers(heading.places_in(row)?.iter().copied()),
            _ => row.numbers(0..row.filled),
        }
    }
}
