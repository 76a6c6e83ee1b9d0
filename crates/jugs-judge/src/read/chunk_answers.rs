use std::io::{self, Write};

use super::plain;
use crate::{Case, Error, Format};

/// The answers to a chunk of plain rows, which any thread can make before the chunk's turn has come.
/// They count only if the [reader](super::Reader::accept) then accepts them.
#[derive(Debug)]
pub struct ChunkAnswers {
    /// What was written for the cases.
    pub output: Vec<u8>,
    /// How many there are, a line each.
    pub(super) cases: u64,
}

impl ChunkAnswers {
    /// `None` unless every line is a plain row that `answer` takes, and the answers are short enough to keep.
    pub fn new(
        mut chunk: &[u8],
        format: Format,
        answer: impl Fn(&[Case], &mut dyn Write) -> Result<(), Error>,
    ) -> Option<Self> {
        let mut answers = Limited(Vec::with_capacity(chunk.len()));
        let mut cases = 0;
        let mut block = [Case::default(); plain::BLOCK];
        while !chunk.is_empty() {
            let rows = plain::read(chunk, format, &mut block);
            if rows.cases.is_empty() || rows.lines_each != 1 {
                return None;
            }
            answer(rows.cases, &mut answers).ok()?;
            cases += rows.cases.len() as u64;
            chunk = &chunk[rows.len..];
        }
        Some(Self { output: answers.0, cases })
    }
}

/// Takes up to 2 MiB, and then fails.
struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > 2 << 20 { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
