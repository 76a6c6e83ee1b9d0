use std::io::Read;

use memchr::{memchr, memchr_iter};
use serde_json::Deserializer;

use super::quoted::escaped;
use super::{Chunks, Error, Fault, MAX_LINE};
use crate::Request;

/// The JSON puzzles of a stream of UTF-8, up to the first fault: one a line, or each spread over
/// several. Blank lines, `#` comments and Markdown fences may stand between them.
///
/// ```
/// let file = "# Die Hard\n{\"jugs\":[3,5],\"tap\":true,\"target\":4}\n";
/// let entry = jugs_kit::read::Requests::new(file.as_bytes()).next().expect("there is one")?;
/// assert_eq!((entry.line, entry.request.puzzle.sizes()), (2, &[3, 5][..]));
/// # Ok::<(), jugs_kit::read::Error>(())
/// ```
#[derive(Debug)]
pub struct Requests<R> {
    /// They are gone after a fault.
    chunks: Option<Chunks<R>>,
    /// The lines in hand, and how many of their bytes have been read.
    text: Vec<u8>,
    read: usize,
    /// The line of the next byte.
    line: u64,
}

/// A JSON puzzle, and where it stands in its stream.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// The puzzle, with what came beside it.
    pub request: Request,
}

impl<R: Read> Requests<R> {
    /// The puzzles of a source, which needs no buffer of its own.
    pub fn new(source: R) -> Self {
        Self { chunks: Some(Chunks::new(source)), text: Vec::new(), read: 0, line: 1 }
    }

    /// Like [`Iterator::next`], but `None` where that would wait for the source. One side of a
    /// conversation sends its answers then.
    pub fn next_in_hand(&mut self) -> Option<Result<Entry, Error>> {
        self.chunks.as_ref()?;
        self.parse().inspect_err(|_| self.chunks = None).transpose()
    }

    fn parse(&mut self) -> Result<Option<Entry>, Error> {
        self.skip_to_object()?;
        let line = self.line;
        let rest = &self.text[self.read..];
        let allowed = &rest[..rest.len().min(MAX_LINE)];
        let mut stream = Deserializer::from_slice(allowed).into_iter();
        match stream.next() {
            Some(Ok(request)) => {
                self.advance(stream.byte_offset());
                Ok(Some(Entry { line, request }))
            }
            Some(Err(error)) if !error.is_eof() => Err(explain(&error, rest, line)),
            _ if allowed.len() < rest.len() => Err(Fault::LongLine.at(line)),
            _ => Ok(None),
        }
    }

    fn skip_to_object(&mut self) -> Result<(), Error> {
        // Joined files have their opening and closing marks anywhere.
        const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];
        const CTRL_Z: u8 = 0x1a;
        let is_fence = |text: &[u8]| text.starts_with(b"```") || text.starts_with(b"~~~");
        loop {
            let rest = &self.text[self.read..];
            let line = || &rest[..memchr(b'\n', rest).unwrap_or(rest.len())];
            let len = match rest {
                [] | [b'{', ..] => return Ok(()),
                [b'\t'..=b'\r' | b' ' | CTRL_Z, ..] => 1,
                _ if rest.starts_with(&BYTE_ORDER_MARK) => BYTE_ORDER_MARK.len(),
                [b'#', ..] => line().len(),
                _ if is_fence(rest) && !line().contains(&b'{') => line().len(),
                _ => {
                    let found = |text: &str| Fault::NotAnObject(text.trim().into());
                    return Err(as_text(line()).map_or(Fault::Binary, found).at(self.line));
                }
            };
            self.advance(len);
        }
    }

    fn advance(&mut self, len: usize) {
        self.line += line_breaks(&self.text[self.read..][..len]);
        self.read += len;
    }
}

impl<R: Read> Iterator for Requests<R> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(entry) = self.next_in_hand() {
                return Some(entry);
            }
            // What is left is the start of an object that runs on, or nothing.
            self.text.drain(..std::mem::take(&mut self.read));
            let error = match self.chunks.as_mut()?.next() {
                Some(Ok(chunk)) => {
                    self.text.extend(chunk);
                    continue;
                }
                Some(Err(fault)) => fault.at(self.line + line_breaks(&self.text)),
                None if self.text.is_empty() => return None,
                None => Fault::OpenObject.at(self.line),
            };
            self.chunks = None;
            return Some(Err(error));
        }
    }
}

/// serde counts lines from the start of the object, so its own place is taken off its message.
fn explain(error: &serde_json::Error, object: &[u8], first_line: u64) -> Error {
    let (below, column) = (error.line().saturating_sub(1), error.column());
    let line = first_line + below as u64;
    if object.split(|&byte| byte == b'\n').nth(below).is_some_and(|it| as_text(it).is_none()) {
        return Fault::Binary.at(line);
    }
    let message = error.to_string();
    let place = format!(" at line {} column {column}", error.line());
    let cause = escaped(message.strip_suffix(&place).unwrap_or(&message), 300);
    if error.is_data() {
        Fault::Json(cause).at(line)
    } else if below == 0 {
        Fault::Json(format!("{cause} at column {column}")).at(line)
    } else {
        // An object that was cut short shows only on the next one's line.
        let why = format!("the JSON object that starts here breaks off on line {line}: {cause}");
        Fault::Json(why).at(first_line)
    }
}

fn as_text(line: &[u8]) -> Option<&str> {
    str::from_utf8(line).ok().filter(|text| !text.contains('\0'))
}

fn line_breaks(text: &[u8]) -> u64 {
    memchr_iter(b'\n', text).count() as u64
}
