//! A short cut for the usual line: ASCII digits, one kind of separator, and a line break. It
//! refuses nothing. Any other line, right or wrong, is left to the full rules.

/// The numbers of a plain line.
pub struct Plain {
    pub numbers: [u64; 4],
    /// The length of the line with its break.
    pub len: usize,
}

/// Reads the line at the start of `bytes`, if it is plain and has `WIDTH` numbers below 10¹⁸.
#[inline(always)]
pub fn line<const WIDTH: usize>(bytes: &[u8]) -> Option<Plain> {
    // Longer than any plain line, and of a fixed size so that most bounds need no check.
    let window: &[u8; 128] = bytes.first_chunk()?;
    let (mut numbers, mut at, mut separator) = ([0; 4], 0, 0);
    for (column, slot) in numbers[..WIDTH].iter_mut().enumerate() {
        if column > 0 {
            at = (*window.get(at)? == separator).then_some(at + 1)?;
        }
        (*slot, at) = number(window, at)?;
        if column == 0 {
            separator = *window.get(at)?;
        }
    }
    let len = match window.get(at..)? {
        [b'\n', ..] => at + 1,
        [b'\r', b'\n', ..] | [b' ', b'\n', ..] => at + 2,
        [b'\r', ..] => at + 1,
        _ => return None,
    };
    matches!(separator, b' ' | b'\t' | b',' | b';').then_some(Plain { numbers, len })
}

/// The number at `start`, and where it ends.
#[inline(always)]
fn number(window: &[u8], start: usize) -> Option<(u64, usize)> {
    let word = u32::from_le_bytes(*window.get(start..)?.first_chunk()?) ^ 0x3030_3030;
    // A byte above 9 has, or gets, its top bit set. A carry spoils only the bytes after it.
    let others = (word | word.wrapping_add(0x7676_7676)) & 0x8080_8080;
    let digits = others.trailing_zeros() / 8;
    if !(1..=3).contains(&digits) {
        return unusual_number(window, start);
    }
    // With no branch on the length: neighbouring digits merge into pairs, and those into one.
    let pairs = (word << (32 - 8 * digits)).wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
    Some(((pairs.wrapping_mul(100 << 16 | 1) >> 16).into(), start + digits as usize))
}

/// The same for a number that is long, or follows a space.
#[inline(never)]
fn unusual_number(window: &[u8], start: usize) -> Option<(u64, usize)> {
    const MOST_DIGITS: usize = 18;
    let start = start + usize::from(window[start] == b' ');
    let (mut number, mut at) = (0, start);
    for digit in window[start..].iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit()) {
        (number, at) = (10 * number + u64::from(digit - b'0'), at + 1);
    }
    (at > start).then_some((number, at))
}
