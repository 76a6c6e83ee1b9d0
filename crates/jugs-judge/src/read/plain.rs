//! A short cut for the usual row: numbers above 0 in ASCII digits, one kind of separator, and a line
//! break. It reports no errors: it stops at any other line, and leaves that to the full rules.
//!
//! Against those rules, it saves about nine tenths of the time of `jugs fill` on 3,000,000 cases.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u32x16};

use crate::{Case, Format, Framing};

/// The most cases to read at once: enough for a batch, and few enough for the nearest cache.
pub const BLOCK: usize = 256;

/// Cases that were read from `len` bytes. Where each number has a line, the separator is a break.
pub struct Rows<'a> {
    pub cases: &'a [Case],
    pub lines_each: u64,
    pub len: usize,
}

/// What follows the first number, if some text starts as a plain row does.
#[inline]
pub fn separator(text: &[u8], format: Format) -> Option<u8> {
    let digits = text.iter().take(19).position(|byte| !byte.is_ascii_digit())?;
    let is_separator = match text[digits] {
        b' ' | b'\t' | b',' | b';' => true,
        b'\n' => format.framing == Framing::CountedNumbers,
        _ => false,
    };
    (digits > 0 && is_separator).then_some(text[digits])
}

/// Reads the plain cases that some text starts with, while there is room.
pub fn read<'a>(text: &[u8], format: Format, separator: u8, room: &'a mut [Case]) -> Rows<'a> {
    match format.columns.len() {
        3 => dispatch!(Level::new(), simd => lines::<3, _>(simd, text, separator, room)),
        _ => dispatch!(Level::new(), simd => lines::<4, _>(simd, text, separator, room)),
    }
}

#[inline(always)]
fn lines<'a, const WIDTH: usize, S: Simd>(
    simd: S,
    text: &[u8],
    separator: u8,
    room: &'a mut [Case],
) -> Rows<'a> {
    let mut at = 0_usize;
    let mut taken = 0;
    loop {
        let window = at.checked_sub(BEHIND).and_then(|start| text[start..].first_chunk());
        if let (Some(window), Some(cases)) = (window, room[taken..].first_chunk_mut())
            && let Some(len) = four_short_lines::<WIDTH, S>(simd, window, separator, cases)
        {
            at += len;
            taken += cases.len();
        } else if let Some(case) = room.get_mut(taken)
            && let Some(len) = one_line::<WIDTH>(&text[at..], separator, case)
        {
            at += len;
            taken += 1;
        } else {
            let lines_each = if separator == b'\n' { WIDTH as u64 } else { 1 };
            return Rows { cases: &room[..taken], lines_each, len: at };
        }
    }
}

/// A window has this much before its 64 bytes, so that byte `n` of those is last in `window[n..][..4]`.
/// One more byte after them spares a check of that index.
const BEHIND: usize = 3;

/// Reads four lines whose numbers have one to three digits, and returns their length.
///
/// Against [`one_line`] alone, it saves 48% of the time of `jugs fill` and 41% of `jugs split`.
#[inline(always)]
fn four_short_lines<const WIDTH: usize, S: Simd>(
    simd: S,
    window: &[u8; BEHIND + 65],
    separator: u8,
    cases: &mut [Case; 4],
) -> Option<usize> {
    let shape = shape(u8x64::from_slice(simd, &window[BEHIND..][..64]));
    let Shape { mut ends, len } = shape.filter(|it| it.ends.count_ones() == 4 * WIDTH as u32)?;

    // Each line gets four lanes, and each of its numbers one of those.
    let mut lanes = [0; 16];
    for line in lanes.as_chunks_mut::<4>().0 {
        for lane in &mut line[..WIDTH] {
            let end = ends.trailing_zeros() as usize;
            *lane = u32::from_le_bytes(*window[end..].first_chunk()?);
            ends &= ends - 1;
        }
    }
    let lanes = u32x16::from_slice(simd, &lanes);
    let numbers = numbers(lanes);

    // There are four breaks. If all but each case's last number end in a separator,
    // then the breaks can only be after those last ones.
    let column = u32x16::from_fn(simd, |lane| lane as u32 % 4);
    let is_used = column.simd_lt(WIDTH as u32);
    let is_parted = (lanes >> 24).simd_eq(u32::from(separator));
    let lacks_separator = !is_parted & column.simd_lt(WIDTH as u32 - 1);
    if (lacks_separator | (is_used & numbers.simd_eq(0))).any_true() {
        return None;
    }
    let numbers = is_used.select(numbers, u32x16::splat(simd, 0));
    for (case, numbers) in cases.iter_mut().zip(numbers.as_slice().as_chunks().0) {
        *case = Case(numbers.map(u64::from));
    }
    Some(len)
}

/// The number in each lane. A lane holds the byte that ends a number, and the three bytes before it.
/// The first of the four is its lowest.
///
/// These are the lanes of `3,12,8,200`, after a line that ended in 7:
///
/// ```text
/// lane         7 \n  3  ,      ,  1  2  ,      2  ,  8  ,      2  0  0 \n
/// values       7  0  3  0      0  1  2  0      2  0  8  0      2  0  0  0
/// has_tens     no              yes             no              yes
/// number       3               12              8               200
/// ```
///
/// A byte that is no digit has the value 0. Where the tens are such a byte, the digit before them
/// belongs to another number, as the 7 and the first 2 do, and so is no hundred.
#[inline(always)]
fn numbers<S: Simd>(lanes: u32x16<S>) -> u32x16<S> {
    let digits = lanes.bitcast::<u8x64<S>>() - b'0';
    let values = digits.simd_le(9).select(digits, u8x64::splat(lanes.simd, 0));
    let values: u32x16<S> = values.bitcast();
    let has_tens = ((lanes >> 8 & 0xff) - u32::from(b'0')).simd_le(9);
    let hundreds = has_tens.select(values & 0xff, u32x16::splat(lanes.simd, 0));
    let tens = values >> 8 & 0xff;
    let units = values >> 16;
    hundreds * 100 + tens * 10 + units
}

/// Four lines in which every number has one to three digits, and is followed by one byte or CRLF.
struct Shape {
    /// A bit for each byte that ends a number.
    ends: u64,
    len: usize,
}

/// A mask has a bit for each byte, and `mask << 1` marks the bytes that follow those.
///
/// ```text
/// text       3  ,  1  2  ,  8  \r \n
/// digits     x     x  x     x
/// ends          x        x     x
/// in_breaks                       x
/// ```
#[inline(always)]
fn shape<S: Simd>(text: u8x64<S>) -> Option<Shape> {
    let digits = (text - b'0').simd_le(9).to_bitmask();
    let feeds = text.simd_eq(b'\n').to_bitmask();
    let returns = text.simd_eq(b'\r').to_bitmask();
    let without_first = |mask: u64| mask & mask.wrapping_sub(1);
    let fourth_feed = without_first(without_first(without_first(feeds))).trailing_zeros();
    let in_lines = u64::MAX >> 63_u32.checked_sub(fourth_feed)?;

    let ends = !digits & (digits << 1);
    let in_breaks = feeds & (returns << 1);
    let strays = !(digits | ends | in_breaks);
    let lone_returns = returns & !(feeds >> 1);
    let fourth_digits = digits & (digits << 1) & (digits << 2) & (digits << 3);
    let is_plain = (strays | lone_returns | fourth_digits) & in_lines == 0;
    is_plain.then_some(Shape { ends: ends & in_lines, len: fourth_feed as usize + 1 })
}

/// Reads numbers of up to 18 digits, and returns their line's length. Its gaps may end in a space.
#[inline(never)]
fn one_line<const WIDTH: usize>(line: &[u8], separator: u8, case: &mut Case) -> Option<usize> {
    let mut rest = line;
    *case = Case::default();
    for (column, number) in case.0[..WIDTH].iter_mut().enumerate() {
        if column > 0 {
            rest = rest.strip_prefix(&[separator])?;
            rest = rest.strip_prefix(b" ").unwrap_or(rest);
        }
        let mut len = 0;
        for digit in rest.iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            *number = 10 * *number + u64::from(digit - b'0');
            len += 1;
        }
        rest = (*number > 0).then_some(&rest[len..])?;
    }
    let rest = rest.strip_prefix(b" ").unwrap_or(rest);
    let rest = rest.strip_prefix(b"\n").or(rest.strip_prefix(b"\r\n"))?;
    Some(line.len() - rest.len())
}
