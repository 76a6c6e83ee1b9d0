//! From a line to its numbers.

use jugs::MAX_SIZE;

use super::fault::Fault;

// The wide forms are what Chinese keyboards type.
const SEMICOLONS: [char; 2] = [';', '；'];
const COMMAS: [char; 2] = [',', '，'];

/// The trimmed and unquoted cells of a line, without the empty ones at its end.
pub fn cells<'a>(line: &'a str) -> impl Iterator<Item = &'a str> + Clone {
    let marks = [SEMICOLONS, COMMAS].into_iter().find(|marks| line.contains(marks));
    let separates = move |c: char| marks.map_or(c.is_whitespace(), |marks| marks.contains(&c));
    let trimmed =
        |line: &'a str| line.trim_end_matches(|c: char| c.is_whitespace() || separates(c));
    let mut line = trimmed(line);
    while let Some(rest) = line.strip_suffix(r#""""#).filter(|rest| rest.ends_with(separates)) {
        line = trimmed(rest);
    }
    line.split_terminator(separates)
        .map(str::trim)
        .filter(move |cell| marks.is_some() || !cell.is_empty())
        .map(|cell| cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell))
}

/// A number from 0 to 10¹⁸, or else why the text is not one.
pub fn whole_number(cell: &str) -> Result<u64, Fault> {
    if let Ok(number @ ..=MAX_SIZE) = cell.parse() {
        return Ok(number);
    }
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_mark = |c: char| c.is_whitespace() || COMMAS.contains(&c) || "'_".contains(c);
    let fault = match cell {
        "" => return Err(Fault::EmptyCell),
        _ if is_digits(cell.strip_prefix('+').unwrap_or(cell)) => Fault::TooLarge,
        _ if cell.strip_prefix(['-', '−']).is_some_and(is_digits) => Fault::Negative,
        _ if cell.split(is_mark).filter(|part| is_digits(part)).count() > 1 => Fault::Grouped,
        _ if cell.contains(|c: char| c.is_ascii_digit()) => Fault::NotWhole,
        _ if cell.contains(char::is_numeric) => Fault::OtherDigits,
        _ => Fault::Word,
    };
    Err(fault(cell.into()))
}
