//! Answers a judge's input: every case before a fault, and all those in hand before it waits for more.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use jugs_judge::read::{CasesRead, ChunkAnswers, Reader};
use jugs_judge::{Case, Error, Format, Output};
use jugs_kit::read::Chunks;

use super::Input;
use super::threads::map_ahead;
use crate::tell;

/// Answers a file, or else standard input. `answer` writes `output` for each case, on any thread, and
/// may be asked twice for the same ones.
pub fn answer_cases(
    path: Option<&Path>,
    format: Format,
    output: Output,
    out: &mut dyn Write,
    answer: impl Fn(&[Case], &mut dyn Write) -> Result<(), Error> + Clone + Send + 'static,
) -> Result<()> {
    let Input { bytes, is_terminal } = Input::open(path, &format!("cases \"{}\"", format.names()))?;
    // A chunk's answers wait in memory for their turn, so chunks are small where answers are long.
    let read_size = if output == Output::Line { 1 << 18 } else { 1 << 12 };
    let chunks = Chunks::new(bytes).read_size(read_size);
    let table_layout = Arc::new(OnceLock::new());
    let (layout_ahead, answer_ahead) = (table_layout.clone(), answer.clone());
    let answered = map_ahead(chunks, move |chunk| {
        let answers = chunk.as_ref().ok().and_then(|chunk| match layout_ahead.get() {
            Some(layout) => ChunkAnswers::of_table(chunk, layout, &answer_ahead),
            None => ChunkAnswers::new(chunk, format, &answer_ahead),
        });
        (chunk, answers)
    });

    let mut reader = Reader::new(format);
    let mut found = CasesRead::default();
    for (chunk, answers) in answered {
        if let Some(answers) = answers.filter(|answers| reader.accept(answers)) {
            out.write_all(&answers.output)?;
        } else {
            let read = reader.feed(chunk, &mut found);
            if let Some(layout) = reader.table_layout() {
                table_layout.get_or_init(|| layout.clone());
            }
            answer_found(&mut found, out, &answer)?;
            read?;
        }
        out.flush()?;
        // Someone who types the last case is not kept waiting to close the input as well.
        if is_terminal && reader.is_complete() {
            break;
        }
    }
    reader.finish(&mut found)?;
    answer_found(&mut found, out, &answer)
}

/// Answers what was found, and clears it.
fn answer_found(
    found: &mut CasesRead,
    out: &mut dyn Write,
    answer: impl FnOnce(&[Case], &mut dyn Write) -> Result<(), Error>,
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
