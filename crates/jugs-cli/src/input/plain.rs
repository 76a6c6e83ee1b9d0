//! A short cut for the usual line: ASCII digits, one kind of separator, and a line break. It
//! refuses nothing. Any other line, right or wrong, is left to the full rules.

/// The numbers of a plain line.
pub struct Plain {
    pub numbers: [u64; 4],
    /// The length of the line with its break.
    pub len: usize,
}

/// Longer than any plain line, and of a fixed size so that most bounds need no check.
type Window = [u8; 128];

/// Reads the line at the start of `bytes`, if it is plain and has `WIDTH` numbers below 10¹⁸.
#[inline(always)]
pub fn line<const WIDTH: usize>(bytes: &[u8]) -> Option<Plain> {
    let window: &Window = bytes.first_chunk()?;
    // Finding all the ends at once lets the numbers be read side by side.
    let mut ends = non_digits(window);
    let short = |start| {
        let end = ends.trailing_zeros() as usize;
        ends &= ends.wrapping_sub(1);
        short_number(window, start, end)
    };
    numbers::<WIDTH>(window, short)
        .or_else(|| numbers::<WIDTH>(window, |start| long_number(window, start)))
}

/// A number, and where it ends.
struct Read {
    number: u64,
    end: usize,
}

#[inline(always)]
fn numbers<const WIDTH: usize>(
    window: &Window,
    mut read: impl FnMut(usize) -> Option<Read>,
) -> Option<Plain> {
    let Read { number, mut end } = read(0)?;
    let (mut numbers, separator) = ([number, 0, 0, 0], *window.get(end)?);
    for number in &mut numbers[1..WIDTH] {
        let start = (*window.get(end)? == separator).then_some(end + 1)?;
        Read { number: *number, end } = read(start)?;
    }
    let len = match window.get(end..)? {
        [b'\n', ..] => end + 1,
        [b'\r', b'\n', ..] | [b' ', b'\n', ..] => end + 2,
        [b'\r', ..] => end + 1,
        _ => return None,
    };
    matches!(separator, b' ' | b'\t' | b',' | b';').then_some(Plain { numbers, len })
}

/// A bit for each of the first 16 bytes that is not a digit, and for all bytes after them.
#[inline(always)]
fn non_digits(window: &Window) -> u32 {
    const EACH_BYTE: u64 = u64::MAX / 0xff;
    let eight = |bytes: [u8; 8]| {
        let word = u64::from_le_bytes(bytes) ^ (EACH_BYTE * 0x30);
        // A byte above 9 has, or gets, its top bit set. The product gathers those bits.
        let tops = (word | ((word & (EACH_BYTE * 0x7f)) + EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
        (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32
    };
    let words = window.as_chunks().0;
    eight(words[0]) | eight(words[1]) << 8 | u32::MAX << 16
}

/// One to three digits, with no branch on how many: neighbours merge into pairs, and those into one.
#[inline(always)]
fn short_number(window: &Window, start: usize, end: usize) -> Option<Read> {
    let digits = end.wrapping_sub(start);
    if !(1..=3).contains(&digits) {
        return None;
    }
    let word = u32::from_le_bytes(*window.get(start..)?.first_chunk()?) << (32 - 8 * digits);
    let pairs = (word & 0x0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
    Some(Read { number: (pairs.wrapping_mul(100 << 16 | 1) >> 16).into(), end })
}

/// Up to 18 digits, perhaps after a space.
#[inline(always)]
fn long_number(window: &Window, start: usize) -> Option<Read> {
    let start = start + usize::from(window[start] == b' ');
    let mut read = Read { number: 0, end: start };
    for digit in window[start..].iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
        read = Read { number: 10 * read.number + u64::from(digit - b'0'), end: read.end + 1 };
    }
    (read.end > start).then_some(read)
}
