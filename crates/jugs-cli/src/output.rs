//! Buffered output, built for writing millions of numbers.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

/// Any unsigned integer.
pub trait Number: itoa::Integer + TryInto<u32> {}
impl<N: itoa::Integer + TryInto<u32>> Number for N {}

/// The decimal digits of each small number, the first in the lowest byte.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; _];
    let mut number = 0;
    while number < table.len() {
        let (first, last) = (number / 10, b'0' as u32 + number as u32 % 10);
        table[number] =
            if first == 0 { last } else { table[first] | last << (8 * number.ilog10()) };
        number += 1;
    }
    table
};

/// Text under construction. Adding to it cannot fail, which keeps the writers plain.
#[derive(Clone, Default)]
pub struct Text(Vec<u8>);

impl Text {
    #[inline(always)]
    pub fn put(&mut self, text: &str) -> &mut Self {
        self.0.extend_from_slice(text.as_bytes());
        self
    }

    #[inline(always)]
    pub fn number(&mut self, number: impl Number) -> &mut Self {
        match number.try_into() {
            // Writes four bytes and takes back the spare ones. A branch on the length would be
            // guessed wrong half the time.
            Ok(small @ ..10_000) => {
                let spare =
                    usize::from(small < 10) + usize::from(small < 100) + usize::from(small < 1000);
                self.0.extend_from_slice(&DIGITS[small as usize].to_le_bytes());
                self.0.truncate(self.0.len() - spare);
            }
            _ => self.any_number(number),
        }
        self
    }

    #[inline(never)]
    fn any_number(&mut self, number: impl Number) {
        self.put(itoa::Buffer::new().format(number));
    }

    #[inline(always)]
    pub fn numbers(&mut self, numbers: &[impl Number], separator: &str) -> &mut Self {
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.put(separator);
            }
            self.number(number);
        }
        self
    }

    #[inline(always)]
    pub fn number_or_null(&mut self, number: Option<impl Number>) -> &mut Self {
        match number {
            Some(number) => self.number(number),
            None => self.put("null"),
        }
    }

    /// A number at the right of a column.
    #[inline]
    pub fn right(&mut self, number: impl Number, width: usize) -> &mut Self {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(number);
        self.spaces(width.saturating_sub(digits.len())).put(digits)
    }

    #[inline]
    pub fn spaces(&mut self, count: usize) -> &mut Self {
        self.0.resize(self.0.len() + count, b' ');
        self
    }

    /// Ends a line without the padding of its last column.
    pub fn end_line(&mut self) {
        while self.0.pop_if(|byte| *byte == b' ').is_some() {}
        self.put("\n");
    }

    /// Lets `write!` work without a result to check.
    pub fn write_fmt(&mut self, args: fmt::Arguments<'_>) {
        self.0.write_fmt(args).expect("a vector takes any bytes");
    }
}

/// Text on its way to a file or to standard output.
pub struct Output {
    pub text: Text,
    pub colour: bool,
    name: String,
    sink: Box<dyn Write>,
}

impl Output {
    pub fn stdout() -> Self {
        let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        // Uncoloured text has no escapes, so nothing need scan it for them.
        let sink: Box<dyn Write> =
            if colour { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        Self { text: Text::default(), colour, name: "standard output".into(), sink }
    }

    pub fn create(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::create(path).with_context(|| format!("cannot write to {name}"))?;
        Ok(Self { text: Text::default(), colour: false, name, sink: Box::new(file) })
    }

    /// Flushes if much has gathered. Whatever writes without bound calls this as it goes.
    #[inline]
    pub fn spill(&mut self) -> Result<()> {
        if self.text.0.len() >= 1 << 16 { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        let written = self.sink.write_all(&self.text.0).and_then(|()| self.sink.flush());
        self.text.0.clear();
        written.with_context(|| format!("cannot write to {}", self.name))
    }
}
