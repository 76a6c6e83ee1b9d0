//! A short cut for the usual line: numbers above 0 in ASCII digits, one kind of separator, and a line
//! break. It refuses nothing. Any other line, right or wrong, is left to the full rules.

use wide::u8x16;

use crate::Case;

/// Longer than any plain line, and of a fixed size so that most bounds need no check.
type Window = [u8; 128];

/// A line's numbers, and its length without its break.
struct Plain {
    numbers: [u64; 4],
    len: usize,
}

/// Takes up to `most` plain lines of `width` numbers off a piece, and returns how many it took.
pub fn read(piece: &mut &[u8], width: usize, most: usize, cases: &mut Vec<Case>) -> usize {
    let before = cases.len();
    match (piece.iter().take(19).find(|byte| !byte.is_ascii_digit()), width) {
        (Some(&separator @ (b' ' | b'\t' | b',' | b';')), 3) => {
            lines::<3>(piece, separator, most, cases)
        }
        (Some(&separator @ (b' ' | b'\t' | b',' | b';')), 4) => {
            lines::<4>(piece, separator, most, cases)
        }
        _ => {}
    }
    cases.len() - before
}

#[inline(never)]
fn lines<const WIDTH: usize>(piece: &mut &[u8], separator: u8, most: usize, cases: &mut Vec<Case>) {
    let mut rest = *piece;
    for _ in 0..most {
        let Some(window) = rest.first_chunk() else { break };
        let line = short_line::<WIDTH>(window, separator);
        let Some(Plain { numbers, len }) = line.or_else(|| long_line::<WIDTH>(window, separator))
        else {
            break;
        };
        rest = match &rest[len..] {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => rest,
            _ => break,
        };
        cases.push(Case(numbers));
    }
    *piece = rest;
}

/// Numbers of one to three digits. Marking all the bytes at once lets them be read side by side.
#[inline(always)]
fn short_line<const WIDTH: usize>(window: &Window, separator: u8) -> Option<Plain> {
    let bytes = u8x16::from_array(*window.first_chunk()?);
    let marks = |byte: u8| bytes.simd_eq(u8x16::splat(byte)).to_bitmask();
    let values = bytes - u8x16::splat(b'0');
    let digits = values.min(u8x16::splat(9)).simd_eq(values).to_bitmask();
    let len = (digits | marks(separator)).trailing_ones();

    let line = (1 << len) - 1;
    let (digits, zeros) = (digits & line, marks(b'0'));
    let mut ends = line & !digits | 1 << len;
    let starts = (ends << 1 | 1) & (2 * line + 1);
    let too_long = digits & digits >> 1 & digits >> 2 & digits >> 3;
    if too_long | starts & (!digits | zeros) != 0 {
        return None;
    }
    let (mut numbers, mut start) = ([0; 4], 0);
    for number in &mut numbers[..WIDTH] {
        let end = ends.trailing_zeros() as usize;
        ends &= ends.wrapping_sub(1);
        // With the digits at the top of a word, neighbours merge into pairs, and those into one.
        let word = u32::from_le_bytes(*window[start..].first_chunk()?);
        let word = word.wrapping_shl((8 * start).wrapping_sub(8 * end) as u32);
        let pairs = (word & 0x0f0f_0f0f).wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff;
        *number = (pairs.wrapping_mul(100 << 16 | 1) >> 16).into();
        start = end + 1;
    }
    (start == len as usize + 1 && len < 16).then_some(Plain { numbers, len: len as usize })
}

/// Numbers of up to 18 digits, each perhaps after a space.
#[inline(never)]
fn long_line<const WIDTH: usize>(window: &Window, separator: u8) -> Option<Plain> {
    let (mut numbers, mut len) = ([0; 4], 0);
    for (column, number) in numbers[..WIDTH].iter_mut().enumerate() {
        if column > 0 {
            len +=
                (window[len] == separator).then_some(1 + usize::from(window[len + 1] == b' '))?;
        }
        for digit in window[len..].iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            *number = 10 * *number + u64::from(digit - b'0');
            len += 1;
        }
        (*number > 0).then_some(())?;
    }
    Some(Plain { numbers, len: len + usize::from(window[len] == b' ') })
}
