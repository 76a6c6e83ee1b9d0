//! What a table's records and the rows of other files have in common.

use jugs_kit::read::{self, NumberError, whole_number};

use super::Fault;

/// The cells of one row.
pub trait Cells {
    fn len(&self) -> usize;

    fn cell(&self, place: usize) -> &[u8];

    fn separator(&self) -> u8;

    /// How many cells come before the empty ones at the end.
    fn filled(&self) -> usize {
        let is_filled = |&place: &usize| !self.cell(place).trim_ascii().is_empty();
        (0..self.len()).rfind(is_filled).map_or(0, |last| last + 1)
    }
}

/// The number in a cell.
#[inline(always)]
pub fn number(cell: &[u8], separator: u8) -> Result<u64, Fault> {
    match in_digits(cell) {
        Some(number) => Ok(number),
        None => in_any_notation(cell, separator),
    }
}

/// A number of up to 18 digits, which cannot pass the limit.
///
/// Against [`in_any_notation`] alone, it saves 22% to 24% of the time of `jugs fill` on a table.
#[inline(always)]
fn in_digits(cell: &[u8]) -> Option<u64> {
    if !(1..=18).contains(&cell.len()) {
        return None;
    }
    let append = |number: u64, byte: &u8| {
        byte.is_ascii_digit().then(|| 10 * number + u64::from(byte - b'0'))
    };
    cell.iter().try_fold(0, append)
}

fn in_any_notation(cell: &[u8], separator: u8) -> Result<u64, Fault> {
    let text = str::from_utf8(cell).map_err(|_| read::Fault::Binary)?;
    match whole_number(unpadded(text)) {
        Ok(number) => Ok(number),
        // A number that is copied from a web page may come with a no-break space.
        _ if text.trim() != text.trim_ascii() => number(text.trim().as_bytes(), separator),
        _ if text.contains(['\0', '\u{fffd}']) => Err(read::Fault::Binary.into()),
        // Between semicolons, a comma is the decimal mark.
        _ if separator == b';' => Ok(whole_number(&unpadded(text).replace(',', "."))?),
        Err(error) => Err(error.into()),
    }
}

/// A cell without the white space and the quotes around it.
#[inline]
pub fn unpadded(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    let quoted = cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"'));
    quoted.map_or(cell, str::trim_ascii)
}

/// Whether a cell is written as a number, whole or not, or is what programs write for a missing one.
pub fn stands_for_a_number(cell: &str) -> bool {
    use NumberError::{Grouped, Missing, OtherCharacters, Word};
    cell.starts_with('#') && !cell.contains(' ')
        || ["NA", "NaN"].iter().any(|missing| missing.eq_ignore_ascii_case(cell))
        || !matches!(whole_number(cell), Err(Missing | Word(_) | Grouped(_) | OtherCharacters(_)))
}
