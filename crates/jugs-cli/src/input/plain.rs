//! A short cut for the usual line: ASCII digits, one separator between them, and a line break.
//! It refuses nothing. Any other line, right or wrong, is left to the full rules.

/// The numbers of a plain line.
pub struct Plain {
    pub numbers: [u64; 4],
    /// The length of the line with its break.
    pub len: usize,
}

/// Reads the line at the start of `bytes`, if it is plain and has `WIDTH` numbers below 10¹⁸.
#[inline(always)]
pub fn line<const WIDTH: usize>(bytes: &[u8]) -> Option<Plain> {
    let (mut numbers, mut at, mut separator) = ([0; 4], 0, 0);
    for (column, slot) in numbers[..WIDTH].iter_mut().enumerate() {
        (*slot, at) = number(bytes, at)?;
        if column == 0 {
            separator = *bytes.get(at)?;
        }
        if column + 1 < WIDTH {
            at = (*bytes.get(at)? == separator).then_some(at + 1)?;
        }
    }
    let len = match bytes.get(at..at + 2)? {
        [b'\n', _] => at + 1,
        [b'\r', b'\n'] => at + 2,
        [b'\r', _] => at + 1,
        _ => return None,
    };
    matches!(separator, b' ' | b'\t' | b',' | b';').then_some(Plain { numbers, len })
}

const EACH_BYTE: u64 = u64::MAX / 0xff;

/// The number at `start` and where it ends, eight digits at a time.
#[inline(always)]
fn number(bytes: &[u8], start: usize) -> Option<(u64, usize)> {
    const MOST_DIGITS: usize = 18;
    let (mut number, mut at) = (0_u64, start);
    loop {
        let word = u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?) ^ (EACH_BYTE * 0x30);
        // A byte above 9 has, or gets, its top bit set. A carry spoils only the bytes after it.
        let others = (word | word.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
        let digits = others.trailing_zeros() / 8;
        at += digits as usize;
        if digits == 0 || at - start > MOST_DIGITS {
            return (1..=MOST_DIGITS).contains(&(at - start)).then_some((number, at));
        }
        number = number * 10_u64.pow(digits) + decimal(word << (64 - 8 * digits));
        if digits < 8 {
            return Some((number, at));
        }
    }
}

/// The value of eight digits, the first in the lowest byte. Neighbours merge in pairs, three times.
#[inline(always)]
fn decimal(digits: u64) -> u64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
