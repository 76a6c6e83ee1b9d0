//! A short cut for the usual line: numbers above 0 in ASCII digits, one kind of separator, and a line
//! break. It refuses nothing. Any other line, right or wrong, is left to the full rules.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u32x16};

use crate::Case;

/// Takes plain lines of `width` numbers off a piece while there is room, and returns how many.
pub fn read(piece: &mut &[u8], width: usize, room: &mut [Case]) -> usize {
    let first = piece.iter().take(19).find(|byte| !byte.is_ascii_digit());
    let Some(&separator @ (b' ' | b'\t' | b',' | b';')) = first else { return 0 };
    match width {
        3 => dispatch!(Level::new(), simd => lines::<3, _>(simd, piece, separator, room)),
        4 => dispatch!(Level::new(), simd => lines::<4, _>(simd, piece, separator, room)),
        _ => 0,
    }
}

/// Like [`read`], for cases whose numbers have a line each.
pub fn read_spread(piece: &mut &[u8], width: usize, room: &mut [Case]) -> usize {
    let mut take = |case: &mut Case| {
        let (mut rest, mut number) = (*piece, Case::default());
        *case = Case::default();
        for place in &mut case.0[..width] {
            rest = &rest[long_line::<1>(rest.first_chunk()?, b'\n', &mut number)?..];
            *place = number.0[0];
        }
        *piece = rest;
        Some(())
    };
    room.iter_mut().map_while(&mut take).count()
}

#[inline(always)]
fn lines<const WIDTH: usize, S: Simd>(
    simd: S,
    piece: &mut &[u8],
    separator: u8,
    room: &mut [Case],
) -> usize {
    let (bytes, mut at, mut taken) = (*piece, 0_usize, 0);
    loop {
        let window = bytes.get(at.wrapping_sub(BEHIND)..).and_then(<[u8]>::first_chunk);
        if let (Some(window), Some(cases)) = (window, room[taken..].first_chunk_mut())
            && let Some(len) = four_short_lines::<WIDTH, S>(simd, window, separator, cases)
        {
            (at, taken) = (at + len, taken + cases.len());
        } else if let (Some(window), Some(case)) = (bytes[at..].first_chunk(), room.get_mut(taken))
            && let Some(len) = long_line::<WIDTH>(window, separator, case)
        {
            (at, taken) = (at + len, taken + 1);
        } else {
            *piece = &bytes[at..];
            return taken;
        }
    }
}

/// How far before its lines a window starts, so that a lane can reach back from the first digit.
const BEHIND: usize = 3;

/// Reads four lines whose numbers have one to three digits, and returns their length.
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
