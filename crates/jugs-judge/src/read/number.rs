use jugs::MAX_SIZE;

use super::Fault;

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
