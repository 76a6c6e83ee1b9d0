use jugs_kit::read;

use super::case_builder::CaseBuilder;
use super::number_lines::NumberLines;
use super::preamble::{Choice, Preamble};
use super::table::{Table, TableLayout};
use super::{CasesRead, ChunkAnswers, Fault, Result, line, plain};
use crate::{Case, Format};

/// Turns a judge's input into cases, a chunk of whole lines at a time.
#[derive(Debug)]
pub struct Reader {
    format: Format,
    /// The last line that was read.
    pub(super) line: u64,
    stage: Stage,
    pub(super) builder: CaseBuilder,
    /// Room for the short cut's cases.
    block: Vec<Case>,
}

/// What takes the next line. The preamble gives way, once, to one of the others.
#[derive(Debug)]
enum Stage {
    Preamble(Box<Preamble>),
    Table(Table),
    NumberLines(NumberLines),
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new(format: Format) -> Self {
        Self::at(Stage::Preamble(Box::new(Preamble::new(format))), format)
    }

    /// A reader between two rows of a table.
    pub(super) fn within(layout: &TableLayout) -> Self {
        Self::at(Stage::Table(Table::new(layout.clone())), layout.format)
    }

    fn at(stage: Stage, format: Format) -> Self {
        let block = vec![Case::default(); plain::BLOCK];
        Self { format, line: 0, stage, builder: CaseBuilder::new(format), block }
    }

    /// Adds the cases of the next chunk to `found`, up to the first fault.
    pub fn feed(&mut self, chunk: Result<Vec<u8>, read::Fault>, found: &mut CasesRead) -> Result {
        let chunk = chunk.map_err(|fault| Fault::Text(fault).at(self.line + 1))?;
        self.take_lines(&mut &chunk[..], usize::MAX, found)
    }

    /// Where the input has its numbers, once it has turned out to be a table.
    pub fn table_layout(&self) -> Option<&TableLayout> {
        match &self.stage {
            Stage::Table(table) => Some(&table.layout),
            Stage::Preamble(_) | Stage::NumberLines(_) => None,
        }
    }

    /// Goes past the next chunk if these answers are to the cases that feeding it would give.
    pub fn accept(&mut self, answers: &ChunkAnswers) -> bool {
        let is_read_alike = match answers.plain_separator {
            Some(separator) => self.takes_plain_lines(separator),
            None => self.is_between_records(),
        };
        let agrees = is_read_alike && answers.cases <= self.builder.room();
        if agrees {
            self.builder.cases += answers.cases;
            self.line += answers.lines;
        }
        agrees
    }

    /// Whether the count has been met, or the closing zeros have come.
    pub fn is_complete(&self) -> bool {
        self.builder.is_complete()
    }

    /// Checks that the input may end here. A last case may come only now.
    pub fn finish(self, found: &mut CasesRead) -> Result {
        match &self.stage {
            Stage::Preamble(preamble) => preamble.finish()?,
            Stage::Table(table) => table.records.check_closed()?,
            Stage::NumberLines(_) => {}
        }
        self.builder.finish(self.line, found)
    }

    /// Whether the input is a table, and its next line starts a record.
    pub(super) fn is_between_records(&self) -> bool {
        matches!(&self.stage, Stage::Table(table) if !table.records.is_open())
    }

    /// Takes lines off some text until it is empty, or `found` has enough cases.
    pub(super) fn take_lines(
        &mut self,
        text: &mut &[u8],
        enough: usize,
        found: &mut CasesRead,
    ) -> Result {
        while !text.is_empty() && found.cases.len() < enough {
            match self.take_plain_lines(text, found) {
                0 => self.take_line(line::next(text), found)?,
                len => *text = &text[len..],
            }
        }
        Ok(())
    }

    fn takes_plain_lines(&self, separator: u8) -> bool {
        match &self.stage {
            Stage::Preamble(_) => false,
            Stage::Table(table) => table.takes_plain_lines(separator),
            Stage::NumberLines(lines) => lines.takes_plain_lines(),
        }
    }

    /// Takes some lines by the short cut, and returns their length.
    #[inline(always)]
    fn take_plain_lines(&mut self, text: &[u8], found: &mut CasesRead) -> usize {
        let separator = plain::separator(text, self.format);
        let Some(separator) = separator.filter(|&it| self.takes_plain_lines(it)) else { return 0 };
        let room = self.builder.room().min(plain::BLOCK as u64) as usize;
        let rows = plain::read(text, self.format, separator, &mut self.block[..room]);
        for &case in rows.cases {
            self.line += rows.lines_each;
            found.push(case, self.line);
        }
        self.builder.cases += rows.cases.len() as u64;
        rows.len
    }

    #[inline(always)]
    fn take_line(&mut self, text: &[u8], found: &mut CasesRead) -> Result {
        self.line += 1;
        let line = self.line;
        match &mut self.stage {
            Stage::Preamble(preamble) => {
                if let Some(choice) = preamble.take(text, line, &mut self.builder)? {
                    self.begin(choice, found)?;
                }
            }
            Stage::Table(table) => {
                if let Some(case) = table.take(text, line)? {
                    self.take_row(|builder| builder.take_case(case), found)?;
                }
            }
            Stage::NumberLines(lines) => {
                if let Some(numbers) = lines.numbers(&line::text(text)).map_err(|it| it.at(line))? {
                    self.take_row(|builder| builder.take(&numbers), found)?;
                }
            }
        }
        Ok(())
    }

    /// Ends the preamble, and takes the first row.
    fn begin(&mut self, choice: Choice, found: &mut CasesRead) -> Result {
        let line = self.line;
        match choice {
            Choice::Table(table, case) => {
                found.note = Some(table.layout.heading.note());
                self.stage = Stage::Table(table);
                self.take_row(|builder| builder.take_case(case), found)
            }
            Choice::NumberLines { lines, first_row, note } => {
                found.note = note;
                let numbers = lines.numbers(&first_row).map_err(|fault| fault.at(line))?;
                let has_heading = lines.heading.is_some();
                self.stage = Stage::NumberLines(lines);
                let Some(numbers) = numbers else { return Ok(()) };
                if has_heading || numbers.len() <= self.format.columns.len() {
                    return self.take_row(|builder| builder.take(&numbers), found);
                }
                let cases = self.builder.take_whole_input(&numbers, line);
                for case in cases.map_err(|fault| fault.at(line))? {
                    found.push(case, line);
                }
                Ok(())
            }
        }
    }

    /// Has the builder take a row, and adds the case that comes of it.
    #[inline(always)]
    fn take_row(
        &mut self,
        take: impl FnOnce(&mut CaseBuilder) -> Result<Option<Case>, Fault>,
        found: &mut CasesRead,
    ) -> Result {
        self.builder.check_open(self.line)?;
        if let Some(case) = take(&mut self.builder).map_err(|fault| fault.at(self.line))? {
            found.push(case, self.line);
        }
        Ok(())
    }
}
