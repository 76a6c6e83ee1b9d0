//! A short cut for the usual line: numbers above 0 in ASCII digits, one kind of separator, and a line
//! break. It refuses nothing. Any other line, right or wrong, is left to the full rules.

use wide::bytemuck::cast;
use wide::{u8x16, u32x4};

use crate::Case;

/// Takes plain lines of `width` numbers off a piece while there is room, and returns how many.
pub fn read(piece: &mut &[u8], width: usize, room: &mut [Case]) -> usize {
    match (piece.iter().take(19).find(|byte| !byte.is_ascii_digit()), width) {
        (Some(&mark @ (b' ' | b'\t' | b',' | b';')), 3) => lines::<3>(piece, mark, room),
        (Some(&mark @ (b' ' | b'\t' | b',' | b';')), 4) => lines::<4>(piece, mark, room),
        _ => 0,
    }
}

#[inline(never)]
fn lines<const WIDTH: usize>(piece: &mut &[u8], separator: u8, room: &mut [Case]) -> usize {
    let (bytes, mut at, mut taken) = (*piece, 0_usize, 0);
    for case in room {
        let short = bytes.get(at.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk);
        let len = short.and_then(|window| short_line::<WIDTH>(window, separator, case));
        let Some(len) =
            len.or_else(|| long_line::<WIDTH>(bytes[at..].first_chunk()?, separator, case))
        else {
            break;
        };
        (at, taken) = (at + len, taken + 1);
    }
    *piece = &bytes[at..];
    taken
}

/// How far before its line a short window starts.
const BEHIND: usize = 4;

/// Reads numbers of one to three digits side by side, and returns the length of their line.
///
/// The window has a fixed size, so that no bound needs a check.
#[inline(always)]
fn short_line<const WIDTH: usize>(
    window: &[u8; 48],
    separator: u8,
    case: &mut Case,
) -> Option<usize> {
    let is_digit =
        |bytes: u8x16| bytes.min(u8x16::splat(b'9')).max(u8x16::splat(b'0')).simd_eq(bytes);
    let line = u8x16::from_array(*window[BEHIND..].first_chunk()?);
    let len = (is_digit(line) | line.simd_eq(u8x16::splat(separator))).to_bitmask().trailing_ones();

    // Each lane takes the four bytes before the end of its number. A spare lane repeats the last.
    let (mut ends, mut end) = (!is_digit(line).to_bitmask(), 0);
    let words = [0, 1, 2, 3].map(|column| {
        if column < WIDTH {
            (end, ends) = (ends.trailing_zeros() as usize, ends & ends.wrapping_sub(1));
        }
        u32::from_le_bytes([window[end], window[end + 1], window[end + 2], window[end + 3]])
    });
    // All from the last non-digit back belongs to another number.
    let words = u32x4::from_array(words);
    let others: u32x4 = !cast::<_, u32x4>(is_digit(cast(words)));
    let others = others | others >> 8;
    let others: u32x4 = others | others >> 16;
    let digit = |shift: u32| (words & !others) >> shift & u32x4::splat(0xf);
    let numbers = digit(8) * u32x4::splat(100) + digit(16) * u32x4::splat(10) + digit(24);

    let is_odd = numbers.simd_eq(u32x4::ZERO) | others.simd_eq(u32x4::ZERO);
    if end != len as usize || is_odd.any() {
        return None;
    }
    let kept = u32x4::from_array([0, 1, 2, 3].map(|column| if column < WIDTH { !0 } else { 0 }));
    *case = Case((numbers & kept).to_array().map(u64::from));
    with_break(&window[BEHIND..], len as usize)
}

/// Reads numbers of up to 18 digits, each perhaps after a space, and returns the length of their line.
#[inline(never)]
fn long_line<const WIDTH: usize>(
    window: &[u8; 96],
    separator: u8,
    case: &mut Case,
) -> Option<usize> {
    let mut len = 0;
    *case = Case::default();
    for (column, place) in case.0[..WIDTH].iter_mut().enumerate() {
        if column > 0 {
            len +=
                (window[len] == separator).then_some(1 + usize::from(window[len + 1] == b' '))?;
        }
        let mut number = 0;
        for digit in window[len..].iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            number = 10 * number + u64::from(digit - b'0');
            len += 1;
        }
        *place = (number > 0).then_some(number)?;
    }
    with_break(window, len + usize::from(window[len] == b' '))
}

/// The length of a line with its break, if one follows.
#[inline(always)]
fn with_break(window: &[u8], len: usize) -> Option<usize> {
    match window.get(len..)? {
        [b'\n', ..] => Some(len + 1),
        [b'\r', next, ..] => Some(len + 1 + usize::from(*next == b'\n')),
        _ => None,
    }
}
