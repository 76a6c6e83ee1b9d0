//! From lines to cases: the heading, the count or the closing `0 0 0`, and one case a line.

use std::mem::take;

use anyhow::Result;

use super::cells::{cells, whole_number};
use super::fault::Fault;
use super::heading::{is_heading, reorders_columns};
use super::{Block, Format, MAX_LINE, Row, is_line_break, one_line, plain};
use crate::tell;
use crate::words::quoted;

/// The most rows handed over at once.
const BLOCK: usize = 20_000;

#[derive(Clone, Copy)]
enum Stage {
    /// No number has been seen.
    Heading,
    Cases,
    /// The first line held five numbers: a count of 1 and its case if nothing follows, but else a
    /// case with one number too many. So the case is held back.
    Doubtful(Row),
    /// The closing `0 0 0` has been seen.
    Closed,
}

#[derive(Clone, Copy)]
struct Count {
    promised: u64,
    line: u64,
}

pub struct Parser<'a> {
    format: Format,
    answer: &'a mut dyn FnMut(Block) -> Result<()>,
    block: Block,
    stage: Stage,
    count: Option<Count>,
    cases: u64,
    line: u64,
    /// The last bytes ended in CR, so an LF may follow as part of the same break.
    after_cr: bool,
    /// What to say about the heading, once there is data below it.
    note: Option<String>,
}

impl<'a> Parser<'a> {
    pub fn new(format: Format, answer: &'a mut dyn FnMut(Block) -> Result<()>) -> Self {
        let (block, stage) = (Block::default(), Stage::Heading);
        Self {
            format,
            answer,
            block,
            stage,
            count: None,
            cases: 0,
            line: 0,
            after_cr: false,
            note: None,
        }
    }

    /// Takes whole lines, and hands over their cases up to the first fault.
    pub fn feed(&mut self, lines: &[u8]) -> Result<()> {
        let outcome = self.lines(lines);
        self.hand_over().and(outcome)
    }

    /// Whether the count has been met, or the closing `0 0 0` seen.
    pub fn is_complete(&self) -> bool {
        matches!(self.stage, Stage::Closed | Stage::Doubtful(_)) || self.past_count().is_some()
    }

    /// Takes the last line, which has no break, and checks that the input is complete.
    pub fn finish(mut self, last_line: &[u8]) -> Result<()> {
        self.feed(last_line)?;
        match (self.stage, self.count) {
            (Stage::Heading, _) => Err(Fault::Empty.at(self.line.max(1))),
            (Stage::Doubtful(row), _) => self.push(row).and_then(|()| self.hand_over()),
            (_, Some(Count { promised, line })) if promised != self.cases => {
                Err(Fault::CountDisagrees { promised, found: self.cases }.at(line))
            }
            _ => Ok(()),
        }
    }

    fn lines(&mut self, lines: &[u8]) -> Result<()> {
        let mut rest = lines.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(lines);
        self.after_cr = lines.ends_with(b"\r");
        loop {
            rest = match (self.stage, self.format) {
                (Stage::Cases, Format::Fill) => self.plain_lines::<4>(rest)?,
                (Stage::Cases, Format::Split) => self.plain_lines::<3>(rest)?,
                _ => rest,
            };
            if rest.is_empty() {
                return Ok(());
            }
            let (line, after) =
                rest.split_at(rest.iter().position(is_line_break).unwrap_or(rest.len()));
            rest = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
            self.line += 1;
            self.any_line(line)?;
        }
    }

    /// Takes plain cases for as long as they come, and returns the rest.
    #[inline(never)]
    fn plain_lines<'b, const WIDTH: usize>(&mut self, mut rest: &'b [u8]) -> Result<&'b [u8]> {
        while let Some(plain::Plain { numbers: [a, b, c, target], len }) =
            plain::line::<WIDTH>(rest)
            && a.min(b).min(c) > 0
            && self.past_count().is_none()
        {
            self.line += 1;
            self.push(Row { jugs: [a, b, c], target, line: self.line })?;
            rest = &rest[len..];
        }
        Ok(rest)
    }

    fn any_line(&mut self, bytes: &[u8]) -> Result<()> {
        let line = self.line;
        let at = |fault: Fault| fault.at(line);
        let text = as_text(bytes).map_err(at)?;
        let cells = cells(text);
        if cells.clone().next().is_none() {
            return Ok(());
        }
        match self.stage {
            Stage::Heading if is_heading(text) => return self.skip_heading(text).map_err(at),
            Stage::Heading => self.note.take().into_iter().for_each(tell),
            Stage::Cases => {}
            Stage::Doubtful(row) => {
                return Err(Fault::Width { format: self.format, found: 5 }.at(row.line));
            }
            Stage::Closed => return Err(at(Fault::PastEnd)),
        }

        let (mut numbers, mut found) = ([0; 4], 0);
        for cell in cells.clone() {
            let number = whole_number(cell).map_err(at)?;
            if let Some(place) = numbers.get_mut(found) {
                *place = number;
            }
            found += 1;
        }
        let is_first = matches!(self.stage, Stage::Heading);
        self.stage = Stage::Cases;
        match (self.format, found) {
            (Format::Split, 3) if numbers == [0; 4] => self.stage = Stage::Closed,
            (Format::Split, 3) | (Format::Fill, 4) => {
                let row = self.past_count().map_or_else(|| Row::new(numbers, line), Err);
                self.push(row.map_err(at)?)?;
            }
            (Format::Fill, 1) if is_first => {
                self.count = Some(Count { promised: numbers[0], line })
            }
            (format, _) if is_first && found > format.width() => {
                self.whole_input(cells.filter_map(|cell| whole_number(cell).ok()))?;
            }
            (format, _) => return Err(at(Fault::Width { format, found })),
        }
        Ok(())
    }

    fn skip_heading(&mut self, heading: &str) -> Result<(), Fault> {
        if reorders_columns(heading, self.format) {
            return Err(Fault::ColumnOrder { format: self.format, heading: heading.into() });
        }
        let (line, heading) = (self.line, quoted(heading));
        self.note = Some(match self.note {
            None => format!("note: skipped the heading on line {line}: {heading}"),
            Some(_) => format!("note: skipped the headings down to line {line}: {heading}"),
        });
        Ok(())
    }

    fn whole_input(&mut self, numbers: impl Iterator<Item = u64> + Clone) -> Result<()> {
        let line = self.line;
        let (cases, mut rows) =
            one_line::rows(numbers, self.format, line).map_err(|fault| fault.at(line))?;
        match self.format {
            Format::Fill if cases == 1 => {
                self.stage = rows.next().map_or(self.stage, Stage::Doubtful)
            }
            Format::Fill => self.count = Some(Count { promised: cases as u64, line }),
            Format::Split => self.stage = Stage::Closed,
        }
        rows.try_for_each(|row| self.push(row))
    }

    #[inline(always)]
    fn past_count(&self) -> Option<Fault> {
        let Count { promised, line } = self.count?;
        (self.cases == promised).then_some(Fault::PastCount { promised, line })
    }

    #[inline(always)]
    fn push(&mut self, row: Row) -> Result<()> {
        self.block.push(row);
        self.cases += 1;
        if self.block.compact().len() == BLOCK { self.hand_over() } else { Ok(()) }
    }

    fn hand_over(&mut self) -> Result<()> {
        (self.answer)(take(&mut self.block))
    }
}

fn as_text(line: &[u8]) -> Result<&str, Fault> {
    let is_binary = |&byte: &u8| byte < b' ' && !char::from(byte).is_whitespace();
    if line.iter().any(is_binary) {
        Err(Fault::Binary)
    } else if line.len() > MAX_LINE {
        Err(Fault::LongLine)
    } else {
        str::from_utf8(line).map_err(|_| Fault::Binary)
    }
}
