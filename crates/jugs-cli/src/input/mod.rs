//! Reads cases in the judges' formats, as people really save them. `docs/input.md` has the rules.

mod block;
mod cells;
mod fault;
mod format;
mod heading;
mod one_line;
mod parser;
mod plain;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::panic::resume_unwind;
use std::path::Path;
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::{Context, Result};
pub use block::{Block, STAND_IN};
pub use cells::whole_number;
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use format::{Format, Row};
use parser::Parser;

use crate::tell;

/// The longest line, in bytes of UTF-8.
const MAX_LINE: usize = 4 << 20;

const READ_SIZE: usize = 1 << 18;

/// Reads a file, or else standard input, and hands the cases to `answer` in blocks: all those
/// before a fault, and all those in hand before it waits for more.
pub fn read_from(
    path: Option<&Path>,
    format: Format,
    mut answer: impl FnMut(&Block) -> Result<()>,
) -> Result<()> {
    let source = open(path, format)?;
    // Reading takes as long as answering, so it gets a thread. If answering fails, that thread is
    // left behind rather than awaited: it may be waiting for input that never comes.
    let (sender, blocks) = sync_channel(2);
    let reader = thread::Builder::new()
        .spawn(move || read(source, format, &mut |block| Ok(sender.send(block)?)))?;
    blocks.iter().try_for_each(|block| answer(&block))?;
    reader.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// Where cases come from.
struct Source<R> {
    bytes: R,
    /// Someone who types the last case is not kept waiting to close the input as well.
    is_terminal: bool,
}

fn open(path: Option<&Path>, format: Format) -> Result<Source<Box<dyn Read + Send>>> {
    if let Some(path) = path.filter(|&path| path != "-") {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        return Ok(Source { bytes: Box::new(file), is_terminal: false });
    }
    let is_terminal = io::stdin().is_terminal();
    if is_terminal {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        let columns = format.columns();
        tell(format_args!("Waiting for cases: type \"{columns}\", one a line, and {end} to end."));
    }
    // A terminal reports its end only once. The chain remembers it.
    Ok(Source { bytes: Box::new(io::stdin().chain(io::empty())), is_terminal })
}

fn read(
    Source { bytes, is_terminal }: Source<impl Read>,
    format: Format,
    answer: &mut dyn FnMut(Block) -> Result<()>,
) -> Result<()> {
    let mut source =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut parser = Parser::new(format, answer);
    // The buffer starts with the unfinished line of the last read.
    let (mut buffer, mut unfinished) = (vec![0; 2 * READ_SIZE], 0);
    loop {
        buffer.resize(buffer.len().max(unfinished + READ_SIZE), 0);
        let end = match source.read(&mut buffer[unfinished..][..READ_SIZE]) {
            Ok(0) => return parser.finish(&buffer[..unfinished]),
            Ok(count) => unfinished + count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(error).context("cannot read the input"),
        };
        let last_break = buffer[unfinished..end].iter().rposition(is_line_break);
        // A line that is already too long is passed on as it is, to be refused.
        let whole = last_break.map(|at| unfinished + at + 1).or((end > MAX_LINE).then_some(end));
        unfinished = end;
        if let Some(whole) = whole {
            parser.feed(&buffer[..whole])?;
            buffer.copy_within(whole..end, 0);
            unfinished -= whole;
        }
        if is_terminal && parser.is_complete() {
            return parser.finish(&buffer[..unfinished]);
        }
    }
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
