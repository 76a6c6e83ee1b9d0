use std::io::Write;

use bytes::BufMut;

use super::plain;
use crate::{Case, Error, Format};

const MOST_BYTES: usize = 2 << 20;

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
        let mut answers = Vec::with_capacity(chunk.len()).limit(MOST_BYTES).writer();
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
        Some(Self { output: answers.into_inner().into_inner(), cases })
    }
}
