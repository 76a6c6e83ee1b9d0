mod word;

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

pub use word::Word;

/// A buffered writer, built for millions of numbers.
///
/// Adding to it cannot fail, which keeps its callers plain. Nothing reaches the sink but through
/// [`Self::spill`] and [`Self::flush`].
///
/// ```
/// let text = jugs_kit::Printer::collect(|out| {
///     out.numbers(&[3_u8, 5], " and ").put(".");
///     Ok::<(), std::io::Error>(())
/// })?;
/// assert_eq!(text, "3 and 5.");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Printer<'a> {
    bytes: Vec<u8>,
    sink: &'a mut dyn Write,
}

impl<'a> Printer<'a> {
    /// A printer that writes to `sink`.
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self { bytes: Vec::new(), sink }
    }

    /// All that `print` prints.
    pub fn collect<E>(print: impl FnOnce(&mut Printer<'_>) -> Result<(), E>) -> Result<String, E> {
        let mut spilt = Vec::new();
        let mut printer = Printer::new(&mut spilt);
        print(&mut printer)?;
        let rest = printer.bytes;
        spilt.extend(rest);
        Ok(String::from_utf8(spilt).expect("only text is printed"))
    }

    /// Sends what `print` prints to a formatter, as it comes.
    pub(crate) fn display(
        f: &mut fmt::Formatter<'_>,
        print: impl FnOnce(&mut Printer<'_>) -> io::Result<()>,
    ) -> fmt::Result {
        let mut sink = Formatting(f);
        let mut printer = Printer::new(&mut sink);
        print(&mut printer).and_then(|()| printer.flush()).map_err(|_| fmt::Error)
    }

    /// Adds text.
    #[inline(always)]
    pub fn put(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    /// Adds the start of a constant. A copy of fixed length is quicker than one of the right length.
    #[inline(always)]
    pub(crate) fn put_first(&mut self, text: &'static str, len: usize) -> &mut Self {
        self.put_bytes(text.as_bytes(), len)
    }

    #[inline(always)]
    fn put_bytes(&mut self, bytes: &[u8], len: usize) -> &mut Self {
        let end = self.bytes.len() + len;
        self.bytes.extend_from_slice(bytes);
        self.bytes.truncate(end);
        self
    }

    /// Adds a number.
    #[inline(always)]
    pub fn number(&mut self, number: impl Into<u128>) -> &mut Self {
        match number.into() {
            small @ ..=Word::LARGEST => {
                let Word { bytes, len } = Word::number(small as u16);
                self.put_bytes(&bytes.to_le_bytes(), len);
            }
            large => self.large_number(large),
        }
        self
    }

    #[inline(never)]
    fn large_number(&mut self, number: u128) {
        if let Some(Word { bytes, len }) = Word::of_eight_digits(number) {
            self.put_bytes(&bytes.to_le_bytes(), len);
            return;
        }
        let mut buffer = itoa::Buffer::new();
        self.put(match u64::try_from(number) {
            Ok(narrow) => buffer.format(narrow),
            Err(_) => buffer.format(number),
        });
    }

    /// Adds numbers, with a separator between them.
    #[inline(always)]
    pub fn numbers(&mut self, numbers: &[impl Into<u128> + Copy], separator: &str) -> &mut Self {
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.put(separator);
            }
            self.number(number);
        }
        self
    }

    /// Adds a few words for each item until one has none, and returns how many items that took. It is
    /// the quickest way to print many short lines.
    #[inline(always)]
    pub fn words<T, const N: usize>(
        &mut self,
        items: &[T],
        line: impl Fn(&T) -> Option<[Word; N]>,
    ) -> usize {
        let (mut end, mut done) = (self.bytes.len(), 0);
        self.bytes.resize(end + N * Word::ROOM * items.len(), 0);
        let room = &mut self.bytes[..];
        for line in items.iter().map_while(line) {
            for Word { bytes, len } in line {
                room[end..][..Word::ROOM].copy_from_slice(&bytes.to_le_bytes());
                end += len;
            }
            done += 1;
        }
        self.bytes.truncate(end);
        done
    }

    /// Adds `1 move` or `2 moves`.
    pub(crate) fn count(&mut self, number: impl Into<u128>, noun: &str) -> &mut Self {
        let number = number.into();
        self.number(number).put(" ").put(noun).put(if number == 1 { "" } else { "s" })
    }

    /// Adds a number at the right of a column.
    #[inline]
    pub(crate) fn right(&mut self, number: impl Into<u128>, width: usize) -> &mut Self {
        let number = number.into();
        self.spaces(width.saturating_sub(digits(number))).number(number)
    }

    #[inline]
    pub(crate) fn spaces(&mut self, count: usize) -> &mut Self {
        let end = self.bytes.len() + count;
        while self.bytes.len() < end {
            self.bytes.extend_from_slice(&[b' '; 16]);
        }
        self.bytes.truncate(end);
        self
    }

    /// Ends a line without the padding of its last column.
    pub(crate) fn end_line(&mut self) {
        while self.bytes.pop_if(|byte| *byte == b' ').is_some() {}
        self.put("\n");
    }

    /// Adds a value as a line of JSON, and spills as it goes.
    pub fn json_line(&mut self, value: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(Spilling(self), value)?;
        self.put("\n").spill()
    }

    /// Lets `write!` work without a result to check.
    pub fn write_fmt(&mut self, args: fmt::Arguments<'_>) {
        Write::write_fmt(&mut self.bytes, args).expect("a vector takes any bytes");
    }

    /// Flushes if much has gathered. Whatever prints without bound calls this as it goes.
    #[inline]
    pub fn spill(&mut self) -> io::Result<()> {
        if self.bytes.len() >= 1 << 16 { self.flush() } else { Ok(()) }
    }

    /// Writes all that has gathered to the sink, and flushes that.
    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.bytes).and_then(|()| self.sink.flush());
        self.bytes.clear();
        written
    }
}

impl Write for Printer<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.extend_from_slice(bytes);
        self.spill().map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Printer::flush(self)
    }
}

/// A printer as serde's writer.
struct Spilling<'a, 'b>(&'a mut Printer<'b>);

impl Write for Spilling<'_, '_> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.bytes.extend_from_slice(bytes);
        // Once an object is often enough.
        if bytes == b"}" { self.0.spill() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A formatter as a sink. A printer never spills in the middle of a character.
struct Formatting<'a, 'b>(&'a mut fmt::Formatter<'b>);

impl Write for Formatting<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// How many digits a number is written with.
#[inline]
pub fn digits(number: impl Into<u128>) -> usize {
    let number = number.into();
    let log = u64::try_from(number).map_or_else(|_| number.checked_ilog10(), u64::checked_ilog10);
    log.map_or(1, |log| log as usize + 1)
}
