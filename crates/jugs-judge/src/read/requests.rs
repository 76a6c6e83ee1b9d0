use jugs_kit::Request;
use serde_json::Deserializer;

use super::lines::{as_text, is_fence, take_line};
use super::{Error, Fault, MAX_LINE};

/// Turns pieces of whole lines, as [`Lines`](super::Lines) cuts them, into JSON puzzles: one a line,
/// or each spread over several.
#[derive(Clone, Debug, Default)]
pub struct Requests {
    line: u64,
    /// The lines so far of an object that is still open, and the first one's number.
    open: String,
    opened_at: u64,
    /// How many of its brackets are open.
    depth: i64,
}

impl Requests {
    /// Reads a piece, and hands each puzzle to `take` with its first line, up to the first fault.
    pub fn feed<E: From<Error>>(
        &mut self,
        mut piece: &[u8],
        take: &mut dyn FnMut(Request, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        while !piece.is_empty() {
            self.line += 1;
            let text = as_text(take_line(&mut piece)).map_err(|fault| fault.at(self.line))?;
            if text.contains(char::REPLACEMENT_CHARACTER)
                && matches!(text, std::borrow::Cow::Owned(_))
            {
                return Err(Fault::Binary.at(self.line).into());
            }
            if self.open.is_empty() {
                let text = text.trim();
                if text.is_empty() || text.starts_with('#') || is_fence(text) {
                    continue;
                } else if !text.starts_with('{') {
                    return Err(Fault::NotAnObject(text.into()).at(self.line).into());
                } else if let Ok(request) = text.parse() {
                    take(request, self.line)?;
                    continue;
                }
                self.opened_at = self.line;
            } else if text.starts_with("{\"jugs\"") || text.starts_with("{\"id\"") {
                // The next puzzle has begun, so this one was cut short.
                self.finish()?;
            }
            self.depth += depth_change(&text);
            self.open.extend([&text, "\n"]);
            if self.open.len() > MAX_LINE {
                return Err(Fault::LongLine.at(self.opened_at).into());
            } else if self.depth <= 0 {
                self.close(take)?;
            }
        }
        Ok(())
    }

    /// Checks that no object is left open.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.close(&mut |_, _| Ok(()))
    }

    fn close<E: From<Error>>(
        &mut self,
        take: &mut dyn FnMut(Request, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        self.depth = 0;
        let text = std::mem::take(&mut self.open);
        for request in Deserializer::from_str(text.trim_end()).into_iter() {
            take(request.map_err(|error| self.fault(&error))?, self.opened_at)?;
        }
        Ok(())
    }

    /// serde counts lines from the object's first, so its own place is taken off its message.
    fn fault(&self, error: &serde_json::Error) -> Error {
        let message = error.to_string();
        let place = format!(" at line {} column {}", error.line(), error.column());
        let cause = match message.strip_suffix(&place) {
            _ if error.is_eof() => return Fault::OpenObject.at(self.opened_at),
            Some(cause) if error.is_syntax() => format!("{cause} at column {}", error.column()),
            cause => cause.unwrap_or(&message).into(),
        };
        Fault::Json(cause).at(self.opened_at + error.line().saturating_sub(1) as u64)
    }
}

/// The brackets that a line opens, less those that it closes. No string runs on past a line.
fn depth_change(line: &str) -> i64 {
    let (mut change, mut in_string, mut bytes) = (0, false, line.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            b'{' | b'[' if !in_string => change += 1,
            b'}' | b']' if !in_string => change -= 1,
            _ => {}
        }
    }
    change
}
