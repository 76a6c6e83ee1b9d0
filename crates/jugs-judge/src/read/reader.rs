use jugs_kit::read::{self, MAX_LINE};

use super::case_builder::CaseBuilder;
use super::heading::{Heading, lists_another_order};
use super::line::{self, LineKind};
use super::preamble::Preamble;
use super::row::Row;
use super::{CasesRead, ChunkAnswers, Error, Fault, plain};
use crate::{Case, Format};

/// A quoted cell of more lines counts as never closed.
const MOST_LINES_IN_A_ROW: u64 = 1000;

/// Turns a judge's input into cases, a [chunk](read::Chunks) at a time.
#[derive(Debug)]
pub struct Reader {
    format: Format,
    /// The last line that was read.
    line: u64,
    /// It is gone from the first case on.
    preamble: Option<Preamble>,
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
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            line: 0,
            preamble: Some(Preamble::default()),
            heading: None,
            builder: CaseBuilder::new(format),
            open_row: None,
            block: vec![Case::default(); plain::BLOCK],
        }
    }

    /// Adds the cases of the next chunk to `found`, up to the first fault.
    pub fn feed(
        &mut self,
        chunk: Result<Vec<u8>, read::Fault>,
        found: &mut CasesRead,
    ) -> Result<(), Error> {
        let chunk = chunk.map_err(|fault| Fault::Text(fault).at(self.line + 1))?;
        let mut rest = &chunk[..];
        while !rest.is_empty() {
            if !self.take_plain_lines(&mut rest, found) {
                let len =
                    rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |at| at + 1);
                self.take_line(&rest[..len], found)?;
                rest = &rest[len..];
            }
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
    pub fn finish(mut self, found: &mut CasesRead) -> Result<(), Error> {
        if let Some(row) = self.open_row {
            return Err(Fault::OpenQuote.at(row.first_line));
        }
        self.preamble.map(|preamble| preamble.end("")).transpose()?;
        self.builder.finish(self.line, found)
    }

    fn room_for_plain_cases(&self) -> u64 {
        let is_between_rows = self.preamble.is_none() && self.open_row.is_none();
        if is_between_rows && self.reordering().is_none() { self.builder.room() } else { 0 }
    }

    /// The heading, if the rows have other columns or another order than the judge's.
    fn reordering(&self) -> Option<&Heading> {
        let heading = self.preamble.as_ref().map_or(&self.heading, |preamble| &preamble.heading);
        heading.as_ref().filter(|heading| !heading.is_in_judge_order())
    }

    /// Takes some lines by the short cut, and says whether there were any.
    fn take_plain_lines(&mut self, rest: &mut &[u8], found: &mut CasesRead) -> bool {
        let room = self.room_for_plain_cases().min(plain::BLOCK as u64) as usize;
        let plain::Rows { cases, lines_each } =
            plain::read(rest, self.format, &mut self.block[..room]);
        for &case in cases {
            self.line += lines_each;
            found.push(case, self.line);
        }
        self.builder.cases += cases.len() as u64;
        !cases.is_empty()
    }

    fn take_line(&mut self, bytes: &[u8], found: &mut CasesRead) -> Result<(), Error> {
        self.line += 1;
        let text = line::text(bytes).map_err(|fault| Fault::Text(fault).at(self.line))?;
        if let Some(mut row) = self.open_row.take() {
            row.text.extend([" ", &text]);
            if row.text.len() > MAX_LINE || self.line - row.first_line > MOST_LINES_IN_A_ROW {
                return Err(Fault::OpenQuote.at(row.first_line));
            } else if !text.contains('"') {
                self.open_row = Some(row);
                return Ok(());
            }
            return self.take_cells(&row.text, row.first_line, found);
        }
        let width = self.format.columns.len();
        let is_case =
            |text: &str| self.numbers(&self.split(text)).is_ok_and(|it| it.len() == width);
        match LineKind::of(&text, is_case) {
            LineKind::Blank => Ok(()),
            LineKind::Comment(text) => self.take_comment(text),
            LineKind::Cells(text) => self.take_cells(text, self.line, found),
        }
    }

    fn take_comment(&mut self, text: &str) -> Result<(), Error> {
        let format = self.format;
        if let Some(preamble) = &mut self.preamble {
            preamble.take_comment(text, self.line, format);
        } else if lists_another_order(text, format.columns, self.heading.as_ref()) {
            return Err(Fault::CommentedOrder { text: text.trim().into(), format }.at(self.line));
        }
        Ok(())
    }

    fn take_cells(
        &mut self,
        text: &str,
        first_line: u64,
        found: &mut CasesRead,
    ) -> Result<(), Error> {
        let row = self.split(text);
        if row.is_open {
            self.open_row = Some(OpenRow { text: text.into(), first_line });
            return Ok(());
        }
        if self.preamble.is_some() {
            return self.take_above_cases(text, &row, found);
        }
        // Joined files repeat their heading.
        if self.heading.as_ref().is_some_and(|heading| heading.text == text) {
            return Ok(());
        }
        self.builder.check_open(self.line)?;
        let case = self.numbers(&row).and_then(|numbers| self.builder.take(&numbers));
        if let Some(case) = case.map_err(|fault| fault.at(self.line))? {
            found.push(case, self.line);
        }
        Ok(())
    }

    /// Takes the count, the heading or a title, or else ends the preamble and takes the first row.
    fn take_above_cases(
        &mut self,
        text: &str,
        row: &Row<'_>,
        found: &mut CasesRead,
    ) -> Result<(), Error> {
        let (mut preamble, line) = (self.preamble.take().unwrap_or_default(), self.line);
        let numbers = row.numbers().unwrap_or_default();
        let is_count = numbers.len() == 1 && self.builder.take_count(numbers[0], line);
        if is_count || preamble.take(text, line, self.format)? {
            self.preamble = Some(preamble);
            return Ok(());
        }
        let summary = preamble.end(text)?;
        (self.heading, found.note) = (summary.heading, summary.note);
        if numbers.len() <= self.format.columns.len() || !summary.may_be_whole_input {
            return self.take_cells(text, line, found);
        }
        for case in self.builder.take_whole_input(&numbers, line).map_err(|fault| fault.at(line))? {
            found.push(case, line);
        }
        Ok(())
    }

    fn split<'a>(&self, text: &'a str) -> Row<'a> {
        self.reordering().map_or_else(|| Row::split(text, None), |heading| heading.split(text))
    }

    /// A row's numbers in the judge's order. The closing zeros need not fit the heading.
    fn numbers(&self, row: &Row<'_>) -> Result<Vec<u64>, Fault> {
        let Some(heading) = self.reordering() else { return row.numbers() };
        let closing = || row.numbers().ok().filter(|numbers| self.builder.is_closing(numbers));
        heading.numbers(row).or_else(|fault| closing().ok_or(fault))
    }
}
