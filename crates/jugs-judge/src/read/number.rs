use jugs::MAX_SIZE;

use super::Fault;

/// A number from 0 to 10¹⁸, or else why the text is not one.
///
/// `2.0` and `2.00` are 2, but `2.000` could be two thousand.
pub fn whole_number(text: &str) -> Result<u64, Fault> {
    with_decimal_marks(text, &['.'])
}

/// Like [`whole_number`], for what several jugs hold together, which may be more.
pub fn total(text: &str) -> Result<u64, Fault> {
    text.parse().or_else(|_| whole_number(text))
}

#[inline]
pub(super) fn with_decimal_marks(cell: &str, marks: &[char]) -> Result<u64, Fault> {
    let whole = match cell.split_once(marks) {
        Some((whole, zeros)) if zeros.bytes().all(|byte| byte == b'0') && zeros.len() != 3 => {
            if zeros.is_empty() {
                cell
            } else {
                whole
            }
        }
        _ => cell,
    };
    whole.parse().ok().filter(|&number| number <= MAX_SIZE).ok_or_else(|| diagnose(whole, cell))
}

#[cold]
fn diagnose(whole: &str, cell: &str) -> Fault {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_mark = |c: char| c.is_whitespace() || ",，'_".contains(c);
    let fault = match cell {
        "" => return Fault::EmptyCell,
        _ if cell.contains(char::REPLACEMENT_CHARACTER) => return Fault::Binary,
        _ if is_digits(whole.strip_prefix('+').unwrap_or(whole)) => Fault::TooLarge,
        _ if whole.strip_prefix(['-', '−']).is_some_and(is_digits) => Fault::Negative,
        _ if cell.strip_suffix(".000").is_some_and(is_digits) => Fault::Thousands,
        _ if cell.split(is_mark).filter(|part| is_digits(part)).count() > 1 => Fault::Grouped,
        _ if cell.contains(|c: char| c.is_ascii_digit()) => Fault::NotWhole,
        _ if cell.contains(char::is_numeric) => Fault::OtherDigits,
        _ => Fault::Word,
    };
    fault(cell.into())
}
