//! Answers a judge's input: every case before a fault, and all those in hand before it waits for more.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};
use jugs_judge::read::{Draft, Found, Reader};
use jugs_judge::{Case, Error, Format};
use jugs_kit::read::{self, Chunks};

use super::Source;
use super::threads::map_ahead;
use crate::tell;

/// Some whole lines of the input, and perhaps their answers.
struct Chunk {
    lines: Result<Vec<u8>, read::Fault>,
    draft: Option<Draft>,
}

/// Answers a file, or else standard input, with answers of any length.
pub fn answer_cases<W: Write>(
    path: Option<&Path>,
    format: Format,
    out: &mut W,
    answer: impl FnMut(&[Case], &mut W) -> Result<(), Error>,
) -> Result<()> {
    let Source { bytes, is_terminal } = open(path, format)?;
    let chunks = Chunks::new(bytes).map(|lines| Chunk { lines, draft: None });
    answer_chunks(chunks, is_terminal, format, out, answer)
}

/// The same for answers of one short line, which can wait in memory, and so be made on every core.
pub fn answer_cases_in_lines(
    path: Option<&Path>,
    format: Format,
    out: &mut impl Write,
    answer: impl Fn(&[Case], &mut dyn Write) -> Result<(), Error> + Copy + Send + 'static,
) -> Result<()> {
    let Source { bytes, is_terminal } = open(path, format)?;
    let chunks = map_ahead(Chunks::new(bytes), move |lines| {
        let draft = lines.as_ref().ok().and_then(|lines| Draft::new(lines, format, answer));
        Chunk { lines, draft }
    });
    answer_chunks(chunks, is_terminal, format, out, |cases, out| answer(cases, out))
}

fn open(path: Option<&Path>, format: Format) -> Result<Source> {
    Source::open(path, &format!("cases \"{}\"", format.names()))
}

fn answer_chunks<W: Write>(
    chunks: impl Iterator<Item = Chunk>,
    is_terminal: bool,
    format: Format,
    out: &mut W,
    mut answer: impl FnMut(&[Case], &mut W) -> Result<(), Error>,
) -> Result<()> {
    let (mut reader, mut found) = (Reader::new(format), Found::default());
    for Chunk { lines, draft } in chunks {
        if let Some(draft) = draft.filter(|draft| reader.accept(draft)) {
            out.write_all(&draft.answers)?;
        } else {
            let read = reader.feed(lines, &mut found);
            answer_found(&mut found, out, &mut answer)?;
            read?;
        }
        out.flush()?;
        // Someone who types the last case is not kept waiting to close the input as well.
        if is_terminal && reader.is_complete() {
            break;
        }
    }
    reader.finish(&mut found)?;
    answer_found(&mut found, out, &mut answer)
}

/// Answers what was found, and clears it.
fn answer_found<W>(
    found: &mut Found,
    out: &mut W,
    answer: impl FnOnce(&[Case], &mut W) -> Result<(), Error>,
) -> Result<()> {
    if let Some(note) = found.note.take() {
        tell(format_args!("note: {note}"));
    }
    answer(&found.cases, out).map_err(|error| match error {
        Error::Io(error) => error.into(),
        refusal => anyhow!(found.explain(&refusal)),
    })?;
    found.cases.clear();
    found.lines.clear();
    Ok(())
}
