//! Writes short lines of numbers, which come by the million.
//!
//! Against `writeln!`, this saves 60% of the time of `jugs fill` on 3,000,000 cases.

use std::hint::select_unpredictable;
use std::io::{self, Write};

/// Lines are written when they have filled this much.
const FULL: usize = 3840;

/// The room for a line. Its length fits a byte, and the rest is for a last piece to start there.
const ROOM: usize = 256 + 64;

/// Writes a line for each item, up to the first that `write` refuses.
#[inline(always)]
pub fn write_each<T, E: From<io::Error>>(
    items: impl IntoIterator<Item = T>,
    out: &mut dyn Write,
    mut write: impl FnMut(T, &mut Line<'_>) -> Result<(), E>,
) -> Result<(), E> {
    let mut bytes = [0; FULL + ROOM];
    let mut len = 0;
    let mut outcome = Ok(());
    for item in items {
        let mut line =
            Line { bytes: bytes[len..].first_chunk_mut().expect("it is not full"), len: 0 };
        if let Err(error) = write(item, &mut line) {
            outcome = Err(error);
            break;
        }
        len += usize::from(line.text("\n").len);
        if len >= FULL {
            out.write_all(&bytes[..len])?;
            len = 0;
        }
    }
    out.write_all(&bytes[..len])?;
    outcome
}

/// A line in the making.
pub struct Line<'a> {
    bytes: &'a mut [u8; ROOM],
    len: u8,
}

impl Line<'_> {
    #[inline(always)]
    pub fn text(&mut self, text: &str) -> &mut Self {
        self.put(text.as_bytes(), text.len())
    }

    #[inline(always)]
    pub fn number(&mut self, number: impl Into<u128>) -> &mut Self {
        match number.into() {
            small @ ..TABLE_LEN => self.entry(TABLE[small as usize]),
            large => {
                self.len += write_large(large, &mut self.bytes[self.len.into()..]) as u8;
                self
            }
        }
    }

    /// A number, or a word of up to seven letters in place of 0. Choosing without a branch saves a
    /// fifth of the time of `jugs split`.
    #[inline(always)]
    pub fn number_or(&mut self, number: u64, word: &str) -> &mut Self {
        if u128::from(number) >= TABLE_LEN {
            return self.number(number);
        }
        let mut entry = [0, 0, 0, 0, 0, 0, 0, word.len() as u8];
        entry[..word.len()].copy_from_slice(word.as_bytes());
        let word = u64::from_le_bytes(entry);
        self.entry(select_unpredictable(number > 0, TABLE[number as usize], word))
    }

    #[inline(always)]
    pub fn numbers(&mut self, numbers: &[u64], separator: u8) -> &mut Self {
        for (index, &number) in numbers.iter().enumerate() {
            self.put(&[separator], usize::from(index > 0)).number(number);
        }
        self
    }

    /// Copies all eight bytes, since a branch on the length would often be guessed wrong.
    #[inline(always)]
    fn entry(&mut self, entry: u64) -> &mut Self {
        self.put(&entry.to_le_bytes(), (entry >> 56) as usize)
    }

    #[inline(always)]
    fn put(&mut self, bytes: &[u8], kept: usize) -> &mut Self {
        self.bytes[self.len.into()..][..bytes.len()].copy_from_slice(bytes);
        self.len += kept as u8;
        self
    }
}

/// Past the costliest answer within Fill's limits.
const TABLE_LEN: u128 = 1 << 14;

/// Each number's digits from the lowest byte up, and their count in the highest.
///
/// Against itoa, it saves 37% of the time of `jugs fill` and 24% of `jugs split`.
static TABLE: [u64; TABLE_LEN as usize] = {
    let mut table = [0; _];
    let mut number = 0;
    while number < table.len() {
        let head = if number < 10 { 0 } else { table[number / 10] };
        let len = head >> 56;
        table[number] = head + ((b'0' as u64 + number as u64 % 10) << (8 * len)) + (1 << 56);
        number += 1;
    }
    table
};

#[inline(never)]
fn write_large(number: u128, room: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number);
    room[..digits.len()].copy_from_slice(digits.as_bytes());
    digits.len()
}
