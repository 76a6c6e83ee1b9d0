//! A first line with more numbers than a case, which has to be the whole input.
//!
//! Its numbers are read several times rather than kept, since they would take four times the
//! line's memory.

use std::iter::from_fn;

use super::fault::Fault;
use super::{Format, Row};

/// Checks the whole line, and returns how many cases it has, and the cases.
pub fn rows(
    mut numbers: impl Iterator<Item = u64> + Clone,
    format: Format,
    line: u64,
) -> Result<(usize, impl Iterator<Item = Row>), Fault> {
    let found = numbers.clone().count();
    let cases = match format {
        Format::Fill => counted_cases(numbers.next().unwrap_or(0), found)?,
        Format::Split => closed_cases(numbers.clone(), found)?,
    };
    let rows = groups(numbers, format).take(cases).map(move |numbers| Row::new(numbers, line));
    rows.clone().try_for_each(|row| row.map(drop))?;
    Ok((cases, rows.flatten()))
}

fn counted_cases(promised: u64, found: usize) -> Result<usize, Fault> {
    let (format, cases) = (Format::Fill, found / 4);
    match found {
        _ if found % 4 != 1 => Err(Fault::Unframed { format, found }),
        _ if promised == cases as u64 => Ok(cases),
        5 => Err(Fault::Unframed { format, found }),
        _ => Err(Fault::CountDisagrees { promised, found: cases as u64 }),
    }
}

fn closed_cases(numbers: impl Iterator<Item = u64> + Clone, found: usize) -> Result<usize, Fault> {
    let format = Format::Split;
    match groups(numbers, format).position(|numbers| numbers == [0; 4]) {
        None => Err(Fault::Unframed { format, found }),
        Some(cases) if found > 3 * (cases + 1) => Err(Fault::PastEnd),
        Some(cases) => Ok(cases),
    }
}

/// Each whole case's numbers, padded with 0.
fn groups(
    mut numbers: impl Iterator<Item = u64> + Clone,
    format: Format,
) -> impl Iterator<Item = [u64; 4]> + Clone {
    from_fn(move || {
        let mut group = [0; 4];
        for number in &mut group[..format.width()] {
            *number = numbers.next()?;
        }
        Some(group)
    })
}
