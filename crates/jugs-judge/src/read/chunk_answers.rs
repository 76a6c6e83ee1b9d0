use std::io::{self, Write};

use super::{CasesRead, Reader, TableLayout, plain};
use crate::{Case, Error, Format};

/// The most output to keep for one chunk.
const MOST_BYTES: usize = 2 << 20;

/// The answers to a chunk, which any thread can make before the chunk's turn has come. They count
/// only if the [reader](Reader::accept) then accepts them.
#[derive(Debug)]
pub struct ChunkAnswers {
    /// What was written for the cases.
    pub output: Vec<u8>,
    pub(super) cases: u64,
    pub(super) lines: u64,
    /// The separator of its plain rows, or `None` if it was read as part of a table.
    pub(super) plain_separator: Option<u8>,
}

impl ChunkAnswers {
    /// `None` unless every line is a plain row that `answer` takes, and the answers are short enough to keep.
    pub fn new(
        mut chunk: &[u8],
        format: Format,
        answer: impl Fn(&[Case], &mut dyn Write) -> Result<(), Error>,
    ) -> Option<Self> {
        let separator = plain::separator(chunk, format)?;
        let mut output = Limited(Vec::with_capacity(chunk.len()));
        let mut cases = 0;
        let mut block = [Case::default(); plain::BLOCK];
        while !chunk.is_empty() {
            let rows = plain::read(chunk, format, separator, &mut block);
            if rows.cases.is_empty() || rows.lines_each != 1 {
                return None;
            }
            answer(rows.cases, &mut output).ok()?;
            cases += rows.cases.len() as u64;
            chunk = &chunk[rows.len..];
        }
        Some(Self { output: output.0, cases, lines: cases, plain_separator: Some(separator) })
    }

    /// The same for whole records of a table, with the [layout](Reader::table_layout) that its
    /// reader has found.
    pub fn of_table(
        mut chunk: &[u8],
        layout: &TableLayout,
        answer: impl Fn(&[Case], &mut dyn Write) -> Result<(), Error>,
    ) -> Option<Self> {
        if !layout.heading.reorders
            && let Some(answers) = Self::new(chunk, layout.format, &answer)
        {
            return Some(answers);
        }
        let mut output = Limited(Vec::with_capacity(chunk.len()));
        let mut reader = Reader::within(layout);
        let mut found = CasesRead::default();
        while !chunk.is_empty() {
            reader.take_lines(&mut chunk, plain::BLOCK, &mut found).ok()?;
            answer(&found.cases, &mut output).ok()?;
            found.cases.clear();
            found.lines.clear();
        }
        if !reader.is_between_records() || reader.is_complete() {
            return None;
        }
        let (cases, lines) = (reader.builder.cases, reader.line);
        Some(Self { output: output.0, cases, lines, plain_separator: None })
    }
}

/// Takes up to [`MOST_BYTES`], and then fails.
struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_BYTES { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
