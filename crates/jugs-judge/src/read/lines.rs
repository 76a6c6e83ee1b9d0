//! From bytes to lines of text.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Fault;

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 4 << 20;

/// Small enough to stay in a core's own cache, beside its answers.
const READ_SIZE: usize = 1 << 17;

/// Cuts UTF-8, or UTF-16 with a byte-order mark, into pieces of whole lines of UTF-8.
pub struct Lines<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    /// What followed the last line break.
    unfinished: Vec<u8>,
    /// The last piece ended in CR, so an LF may follow as part of the same break.
    after_cr: bool,
    read_size: usize,
}

impl<R: Read> Lines<R> {
    /// The lines of a source.
    pub fn new(source: R) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        let source = builder.utf8_passthru(true).build_with_buffer(source, vec![0; READ_SIZE]);
        let source = source.expect("the buffer is large enough");
        Self { source, unfinished: Vec::new(), after_cr: false, read_size: READ_SIZE }
    }

    /// Makes the pieces smaller from here on, for a caller whose answers to one are too long to keep.
    pub fn read_less(&mut self) {
        const LEAST: usize = 1 << 11;
        self.read_size = LEAST.max(self.read_size / 2);
    }

    /// The next piece, read into `buffer`, or `None` at the end. It waits for input only until it
    /// has a line. A line past [`MAX_LINE`] comes unfinished, to be refused.
    pub fn next<'a>(&mut self, buffer: &'a mut Vec<u8>) -> io::Result<Option<&'a [u8]>> {
        let mut end = self.unfinished.len();
        if buffer.len() != 2 * READ_SIZE || end > READ_SIZE {
            *buffer = vec![0; READ_SIZE + end.max(READ_SIZE)];
        }
        buffer[..end].copy_from_slice(&self.unfinished);
        let whole = loop {
            buffer.resize(buffer.len().max(end + READ_SIZE), 0);
            let count = match self.source.read(&mut buffer[end..][..self.read_size]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                count => count?,
            };
            let last_break = buffer[end..][..count].iter().rposition(is_break).map(|at| end + at);
            end += count;
            match last_break {
                Some(at) => break at + 1,
                None if count == 0 || end > MAX_LINE => break end,
                None => {}
            }
        };
        self.unfinished.clear();
        self.unfinished.extend(&buffer[whole..end]);
        let piece = &buffer[..whole];
        let rest = piece.strip_prefix(b"\n").filter(|_| self.after_cr).unwrap_or(piece);
        self.after_cr = piece.ends_with(b"\r");
        Ok((whole > 0).then_some(rest))
    }
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Takes the first line off a piece, with its break.
pub(super) fn take_line<'a>(piece: &mut &'a [u8]) -> &'a [u8] {
    let (line, after) = piece.split_at(piece.iter().position(is_break).unwrap_or(piece.len()));
    *piece = after.strip_prefix(b"\r\n").or(after.get(1..)).unwrap_or_default();
    line
}

/// A line without the marks that open and close a file, which joined files have anywhere.
///
/// Bytes of another encoding do no harm in a title or a note, and no number can be read from them.
pub(super) fn as_text(mut line: &[u8]) -> Result<Cow<'_, str>, Fault> {
    while let Some(rest) = line.strip_prefix(b"\x1a").or(line.strip_prefix("\u{feff}".as_bytes())) {
        line = rest;
    }
    let line = line.strip_suffix(b"\x1a").unwrap_or(line);
    if line.iter().any(|&byte| byte < b' ' && !char::from(byte).is_whitespace()) {
        Err(Fault::Binary)
    } else if line.len() > MAX_LINE {
        Err(Fault::LongLine)
    } else {
        Ok(String::from_utf8_lossy(line))
    }
}

/// Whether a line opens or closes a block of Markdown.
pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~"));
    language.is_some_and(|language| !language.contains(char::is_numeric))
}
