//! A short cut for the usual row: numbers above 0 in ASCII digits, one kind of separator, and a line
//! break. It refuses nothing. Any other line, right or wrong, is left to the full rules.
//!
//! It saves 94% of the time of `jugs fill` on 3,000,000 cases, and 87% of `jugs judge pour1`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u32x16};

use crate::{Case, Format, Framing};

/// The most cases to read at once: enough for a batch, and few enough for the nearest cache.
pub const BLOCK: usize = 256;

/// Cases that were read one after another.
pub struct Rows<'a> {
    pub cases: &'a [Case],
    pub lines_each: u64,
}

/// Takes plain cases off a chunk while there is room.
pub fn read<'a>(chunk: &mut &[u8], format: Format, room: &'a mut [Case]) -> Rows<'a> {
    let width = format.columns.len();
    let (separator, lines_each) = match chunk.iter().take(19).find(|byte| !byte.is_ascii_digit()) {
        Some(&separator @ (b' ' | b'\t' | b',' | b';')) => (separator, 1),
        Some(b'\n') if format.framing == Framing::CountedNumbers => (b'\n', width as u64),
        _ => return Rows { cases: &[], lines_each: 1 },
    };
    let taken = match width {
        3 => dispatch!(Level::new(), simd => lines::<3, _>(simd, chunk, separator, room)),
        4 => dispatch!(Level::new(), simd => lines::<4, _>(simd, chunk, separator, room)),
        _ => 0,
    };
    Rows { cases: &room[..taken], lines_each }
}

#[inline(always)]
fn lines<const WIDTH: usize, S: Simd>(
    simd: S,
    chunk: &mut &[u8],
    separator: u8,
    room: &mut [Case],
) -> usize {
    let (bytes, mut at, mut taken) = (*chunk, 0_usize, 0);
    loop {
        let window = bytes.get(at.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk);
        if let (Some(window), Some(cases)) = (window, room[taken..].first_chunk_mut())
            && let Some(len) = four_short_lines::<WIDTH, S>(simd, window, separator, cases)
        {
            (at, taken) = (at + len, taken + cases.len());
        } else if let Some(case) = room.get_mut(taken)
            && let Some(len) = one_line::<WIDTH>(&bytes[at..], separator, case)
        {
            (at, taken) = (at + len, taken + 1);
        } else {
            *chunk = &bytes[at..];
            return taken;
        }
    }
}

/// How far before its lines a window starts, so that a lane can reach back from the first digit.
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
    let bytes = u8x64::from_slice(simd, &window[BEHIND..][..64]);
    let is_digit = (bytes - b'0').simd_le(9);

    // A bit for each byte tells the lines' shape.
    let digits = is_digit.to_bitmask();
    let (feeds, returns) = (bytes.simd_eq(b'\n').to_bitmask(), bytes.simd_eq(b'\r').to_bitmask());
    let fourth = (0..3).fold(feeds, |feeds, _| feeds & feeds.wrapping_sub(1));
    let ours = fourth ^ fourth.wrapping_sub(1);
    let ends = !digits & digits << 1;
    let is_stray = !digits & !ends & !(feeds & returns << 1) | returns & !(feeds >> 1);
    let is_long = digits & digits << 1 & digits << 2 & digits << 3;
    if fourth == 0
        || (is_stray | is_long) & ours != 0
        || (ends & ours).count_ones() != 4 * WIDTH as u32
    {
        return None;
    }

    // Each number gets a lane of four bytes: its hundreds, tens and units, and the byte that ends it.
    let (mut ends, mut lanes) = (ends, [0; 16]);
    for line in lanes.as_chunks_mut::<4>().0 {
        for lane in &mut line[..WIDTH] {
            *lane = u32::from_le_bytes(*window[ends.trailing_zeros() as usize..].first_chunk()?);
            ends &= ends - 1;
        }
    }
    let lanes = u32x16::from_slice(simd, &lanes);
    let values = lanes.bitcast::<u8x64<S>>() - b'0';
    let values: u32x16<S> = values.simd_le(9).select(values, u8x64::splat(simd, 0)).bitcast();
    let has_tens = ((lanes >> 8 & 0xff) - u32::from(b'0')).simd_le(9);
    let hundreds = has_tens.select(values & 0xff, u32x16::splat(simd, 0));
    let numbers = hundreds * 100 + (values >> 8 & 0xff) * 10 + (values >> 16);

    // Four numbers end in a break. If a separator ends all but each line's last, it is those four.
    let column = u32x16::from_fn(simd, |lane| lane as u32 % 4);
    let is_parted = (lanes >> 24).simd_eq(u32::from(separator));
    let is_wrong = numbers.simd_eq(0) | !is_parted & column.simd_lt(WIDTH as u32 - 1);
    let is_used = column.simd_lt(WIDTH as u32);
    if (is_wrong & is_used).any_true() {
        return None;
    }
    let numbers = is_used.select(numbers, u32x16::splat(simd, 0));
    for (case, numbers) in cases.iter_mut().zip(numbers.as_slice().as_chunks().0) {
        *case = Case(numbers.map(u64::from));
    }
    Some(fourth.trailing_zeros() as usize + 1)
}

/// Reads numbers of up to 18 digits, each perhaps after a space, and returns the length of their line.
#[inline(never)]
fn one_line<const WIDTH: usize>(line: &[u8], separator: u8, case: &mut Case) -> Option<usize> {
    let mut rest = line;
    *case = Case::default();
    for (column, number) in case.0[..WIDTH].iter_mut().enumerate() {
        if column > 0 {
            rest = rest.strip_prefix(&[separator])?;
            rest = rest.strip_prefix(b" ").unwrap_or(rest);
        }
        let (mut value, mut len) = (0, 0);
        for digit in rest.iter().take(18).take_while(|byte| byte.is_ascii_digit()) {
            (value, len) = (10 * value + u64::from(digit - b'0'), len + 1);
        }
        (*number, rest) = ((value > 0).then_some(value)?, &rest[len..]);
    }
    let rest = rest.strip_prefix(b" ").unwrap_or(rest);
    let rest = rest.strip_prefix(b"\n").or(rest.strip_prefix(b"\r\n"))?;
    Some(line.len() - rest.len())
}
