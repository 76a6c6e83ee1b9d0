use std::io::{ErrorKind, Read};
use std::mem;

use memchr::{memchr, memchr2, memrchr2};

use super::Fault;

/// The longest line, in bytes.
pub const MAX_LINE: usize = 4 << 20;

/// Small enough to stay in a core's own cache, beside its answers.
const READ_SIZE: usize = 1 << 17;

/// How a zip file such as `.xlsx` or `.ods` starts, and how an `.xls` does.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// Cuts a stream into chunks of whole lines, for a reader that parses slices.
///
/// It waits for input only until it has a line. Every line but the stream's last ends in LF or CRLF:
/// a CR by itself becomes LF.
#[derive(Debug)]
pub struct Chunks<R> {
    /// It is gone after its end or a fault.
    source: Option<R>,
    /// What followed the last line break.
    unfinished: Vec<u8>,
    /// The last chunk ended in CR, so an LF may follow as part of the same break.
    is_after_cr: bool,
    is_at_start: bool,
    read_size: usize,
}

impl<R: Read> Chunks<R> {
    /// The chunks of a source, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        let source = Some(source);
        Self {
            source,
            unfinished: Vec::new(),
            is_after_cr: false,
            is_at_start: true,
            read_size: READ_SIZE,
        }
    }

    /// Reads at most this many bytes at once.
    #[must_use]
    pub fn read_size(self, bytes: usize) -> Self {
        Self { read_size: bytes.max(1), ..self }
    }

    fn chunk(&mut self, source: R) -> Result<Vec<u8>, Fault> {
        let mut chunk = self.whole_lines(source)?;
        let is_first = mem::take(&mut self.is_at_start);
        if is_first && WORKBOOKS.iter().any(|start| chunk.starts_with(start)) {
            self.source = None;
            return Err(Fault::Workbook);
        }
        self.replace_lone_crs(&mut chunk);
        Ok(chunk)
    }

    /// Reads on to a line break or to the end.
    fn whole_lines(&mut self, mut source: R) -> Result<Vec<u8>, Fault> {
        let mut chunk = mem::take(&mut self.unfinished);
        loop {
            let start = chunk.len();
            if read_more(&mut source, &mut chunk, self.read_size)? == 0 {
                return Ok(chunk);
            }
            let new = &chunk[start..];
            if start + memchr2(b'\n', b'\r', new).unwrap_or(new.len()) > MAX_LINE {
                return Err(Fault::LongLine);
            }
            if let Some(last_break) = memrchr2(b'\n', b'\r', new) {
                self.unfinished = chunk.split_off(start + last_break + 1);
                self.source = Some(source);
                return Ok(chunk);
            }
        }
    }

    fn replace_lone_crs(&mut self, chunk: &mut Vec<u8>) {
        let was_after_cr = mem::replace(&mut self.is_after_cr, chunk.ends_with(b"\r"));
        if was_after_cr && chunk.starts_with(b"\n") {
            chunk.remove(0);
        }
        let Some(first) = memchr(b'\r', chunk) else { return };
        let bytes = &mut chunk[first..];
        for at in 1..bytes.len() {
            let is_lone = (bytes[at - 1] == b'\r') & (bytes[at] != b'\n');
            bytes[at - 1] = if is_lone { b'\n' } else { bytes[at - 1] };
        }
        if let [.., last @ b'\r'] = bytes {
            *last = b'\n';
        }
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = Result<Vec<u8>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = self.source.take()?;
        Some(self.chunk(source))
    }
}

/// Adds what one read gives, and returns its length.
fn read_more(source: &mut impl Read, chunk: &mut Vec<u8>, most: usize) -> Result<usize, Fault> {
    let start = chunk.len();
    chunk.resize(start + most, 0);
    let len = loop {
        match source.read(&mut chunk[start..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => break outcome.map_err(Fault::Io)?,
        }
    };
    chunk.truncate(start + len);
    Ok(len)
}
