use std::mem::take;

use super::cells::{Separator, uncommented};
use super::frame::{Frame, Phase};
use super::lines::{as_text, is_fence, take_line};
use super::preamble::Preamble;
use super::{Error, Fault, MAX_LINE, Note, Rows, plain};
use crate::{Case, Format, Framing};

/// The most rows handed over at once: enough for a batch, and few enough for the nearest cache.
const BLOCK: usize = 256;

/// Turns pieces of whole lines, as [`Lines`](super::Lines) cuts them, into cases.
#[derive(Clone, Debug)]
pub struct Reader {
    frame: Frame,
    preamble: Preamble,
    line: u64,
    /// A row so far, while a quoted cell of it runs on over several lines.
    open_row: String,
    block: Box<Block>,
}

/// The rows in hand.
#[derive(Clone, Debug)]
struct Block {
    cases: [Case; BLOCK],
    lines: [u64; BLOCK],
    len: usize,
}

impl Reader {
    /// A reader at the start of an input.
    pub fn new(format: Format) -> Self {
        let (preamble, open_row) = Default::default();
        let block = Box::new(Block { cases: [Case::default(); BLOCK], lines: [0; BLOCK], len: 0 });
        Self { frame: Frame::new(format), preamble, line: 0, open_row, block }
    }

    /// Reads a piece, and hands its cases to `take` in blocks, up to the first fault.
    pub fn feed<E: From<Error>>(
        &mut self,
        mut piece: &[u8],
        take: &mut dyn FnMut(Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut outcome = Ok(());
        while !piece.is_empty() && outcome.is_ok() {
            if self.is_between_cases() && self.preamble.layout.is_none() {
                self.plain_lines(&mut piece);
            }
            if self.block.len == BLOCK {
                self.hand_over(take)?;
            } else if !piece.is_empty() {
                self.line += 1;
                outcome = self.any_line(take_line(&mut piece), take);
            }
        }
        self.hand_over(take).and(outcome)
    }

    /// Checks that the input is complete, and hands over a case that was held back.
    pub fn finish<E: From<Error>>(
        &mut self,
        take: &mut dyn FnMut(Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        if !self.open_row.is_empty() {
            return Err(Fault::OpenQuote.at(self.line).into());
        }
        self.frame.finish(self.line)?;
        if let Phase::Doubtful { case, line } = self.frame.phase {
            take(Rows { cases: &[case], lines: &[line] })?;
        }
        Ok(())
    }

    /// Whether the count has been met, or the closing zeros seen.
    pub fn is_complete(&self) -> bool {
        self.frame.is_complete()
    }

    /// What was made of the lines above the data, once, and as soon as there is data.
    pub fn take_note(&mut self) -> Option<Note> {
        self.preamble.note.take_if(|_| self.frame.phase != Phase::Start)
    }

    /// A reader for some later piece, which another thread can read before those in between are
    /// done. What it finds counts only if [`Self::join`] then agrees; its line numbers never do.
    pub fn fork(&self) -> Option<Self> {
        let frame = Frame { cases: 0, count: None, ..self.frame };
        self.is_between_cases().then(|| Self { frame, line: 0, ..self.clone() })
    }

    /// Goes on past a piece that a fork has read without a fault, if reading it here would have
    /// given the same cases. Otherwise it returns `false`, and the piece is still to be fed.
    pub fn join(&mut self, fork: Self) -> bool {
        let agrees = self.is_between_cases()
            && fork.is_between_cases()
            && fork.frame.cases <= self.frame.room();
        if agrees {
            self.frame.cases += fork.frame.cases;
            self.line += fork.line;
        }
        agrees
    }

    fn is_between_cases(&self) -> bool {
        self.frame.phase == Phase::Between && self.open_row.is_empty()
    }

    /// Takes plain cases for as long as they come, and the block and the count have room.
    fn plain_lines(&mut self, piece: &mut &[u8]) {
        let Block { cases, lines, len } = &mut *self.block;
        let room = self.frame.room().min((BLOCK - *len) as u64) as usize;
        let (width, room) = (self.frame.width(), &mut cases[*len..][..room]);
        let (found, lines_each) = match plain::read(piece, width, room) {
            0 if self.frame.format.framing == Framing::CountedNumbers => {
                (plain::read_spread(piece, width, room), width as u64)
            }
            found => (found, 1),
        };
        for line in &mut lines[*len..][..found] {
            self.line += lines_each;
            *line = self.line;
        }
        *len += found;
        self.frame.cases += found as u64;
    }

    fn any_line<E: From<Error>>(
        &mut self,
        bytes: &[u8],
        take: &mut dyn FnMut(Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let line = self.line;
        let at = |fault: Fault| fault.at(line);
        let text = as_text(bytes).map_err(at)?;
        let joined = self.join_quoted(&text).map_err(at)?;
        let Some(row) = self.data(joined.as_deref().unwrap_or(&text)).map_err(at)? else {
            return Ok(());
        };
        self.frame.check_open(line)?;

        let (width, is_first) = (self.frame.width(), self.frame.phase == Phase::Start);
        let numbers = Separator::of(row).numbers(row);
        let (mut case, mut found) = (Case::default(), 0);
        let read = numbers.clone().try_for_each(|number| {
            *case.0.get_mut(found).unwrap_or(&mut 0) = number?;
            found += 1;
            Ok(())
        });
        let is_count = read.is_ok() && found == 1;
        if is_first && !is_count {
            self.preamble.close(row);
        }
        let is_zeros = read.is_ok() && found == width && case == Case::default();
        let case = match (&self.preamble.layout, read) {
            (None, _) if is_count => self.frame.lone_number(case.0[0], line),
            (Some(_), _) if is_count && is_first && self.frame.count.is_none() => {
                self.frame.lone_number(case.0[0], line)
            }
            (Some(layout), _) if !is_zeros => layout.case(row).and_then(|it| self.frame.case(it)),
            (_, Err(fault)) => Err(fault),
            _ if found == width => self.frame.case(case),
            _ if found > width && is_first && self.may_be_one_line() => {
                for case in self.frame.whole_input(numbers.flatten(), line).map_err(at)? {
                    self.push(case, take)?;
                }
                Ok(None)
            }
            _ => Err(self.frame.wrong_width(found)),
        };
        case.map_err(at)?.map_or(Ok(()), |case| self.push(case, take))
    }

    /// Under a heading, a longer row has more columns, not more cases.
    fn may_be_one_line(&self) -> bool {
        self.frame.count.is_none() && self.preamble.heading.is_none()
    }

    /// A spreadsheet quotes a note that has line breaks. This gives the whole row at its last line,
    /// a blank one until then, and `None` for a row of one line.
    fn join_quoted(&mut self, text: &str) -> Result<Option<String>, Fault> {
        let is_odd = || text.matches('"').count() % 2 == 1;
        let was_open = !self.open_row.is_empty();
        let opens = || {
            let starts = [",\"", ";\"", "\t\""];
            is_odd() && (text.starts_with('"') || starts.iter().any(|start| text.contains(start)))
        };
        if self.preamble.layout.is_none() || !was_open && !opens() {
            return Ok(None);
        }
        self.open_row.extend([text, " "]);
        if self.open_row.len() > MAX_LINE {
            return Err(Fault::OpenQuote);
        }
        Ok(Some(if was_open && is_odd() { take(&mut self.open_row) } else { String::new() }))
    }

    /// The part of a line that holds numbers, unless it is blank, a comment, a title or the like.
    fn data<'a>(&mut self, text: &'a str) -> Result<Option<&'a str>, Fault> {
        let (columns, is_first) = (self.frame.format.columns, self.frame.phase == Phase::Start);
        let row = uncommented(text, columns.len());
        let is_blank = row.chars().all(|c| c.is_whitespace() || ",;，；|\"".contains(c));
        if is_blank && is_first && row.len() < text.len() {
            self.preamble.take_comment(text, self.line, columns);
        }
        let is_passed = is_blank
            || is_fence(row)
            || if is_first {
                self.preamble.take(row, self.line, columns)?
            } else {
                self.preamble.heading.as_deref() == Some(row)
            };
        Ok((!is_passed).then_some(row))
    }

    fn push<E>(
        &mut self,
        case: Case,
        take: &mut dyn FnMut(Rows<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Block { cases, lines, len } = &mut *self.block;
        (cases[*len], lines[*len]) = (case, self.line);
        *len += 1;
        if self.block.len == BLOCK { self.hand_over(take) } else { Ok(()) }
    }

    fn hand_over<E>(&mut self, take: &mut dyn FnMut(Rows<'_>) -> Result<(), E>) -> Result<(), E> {
        let Block { cases, lines, len } = &mut *self.block;
        match std::mem::take(len) {
            0 => Ok(()),
            len => take(Rows { cases: &cases[..len], lines: &lines[..len] }),
        }
    }
}
