//! What a line above the data says about the columns.

use std::cmp::Reverse;

use super::Fault;
use super::cells::Separator;
use super::layout::Layout;
use super::title::{labelled_numbers, rank};
use crate::Column;

/// Words that go with any column's name.
const PREFIXES: [&str; 9] =
    ["jug", "cup", "pot", "bucket", "capacity", "cap", "size", "volume", "vol"];

/// What a line of text turns out to be.
pub enum Heading {
    /// Prose, or a single cell.
    Title,
    /// It has cells, but does not name every column. They are in the judge's order.
    Unnamed,
    /// It names every column.
    Named(Layout),
}

/// A cell's claim to be a column. Of two, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Word,
    WholeCell,
    SameCase,
}

impl Heading {
    pub fn read(line: &str, columns: &[Column]) -> Result<Self, Fault> {
        let separator = match Separator::of(line) {
            Separator::Space if line.trim().contains('\t') => Separator::Tab,
            separator => separator,
        };
        let cells = cells(line, separator);
        let other_words = |text: &str| {
            let is_other = |word: &String| {
                word.len() >= 3
                    && !PREFIXES.contains(&&**word)
                    && column_of(word, columns).is_none()
            };
            words(text).into_iter().filter(is_other).count()
        };
        let is_prose = match separator {
            Separator::Space => other_words(line) >= 2,
            _ => line.contains(", ") && cells.iter().any(|cell| other_words(cell) >= 3),
        };
        let fault = |fault: fn(String) -> Fault| {
            if is_prose { Ok(Self::Title) } else { Err(fault(line.trim().into())) }
        };

        let Some(places) = places(&cells, columns) else { return fault(Fault::ColumnTwice) };
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if let Some(places) = places.iter().copied().collect() {
            return Ok(Self::Named(Layout {
                places,
                cells: [filled, cells.len()],
                separator,
                is_prose,
            }));
        }
        let is_misplaced =
            |(column, place): (usize, &Option<usize>)| place.is_some_and(|it| it != column);
        if filled == columns.len() && places.iter().enumerate().any(is_misplaced)
            || !places.iter().flatten().is_sorted()
        {
            return fault(Fault::ColumnOrder);
        }
        Ok(if is_prose || filled < columns.len() { Self::Title } else { Self::Unnamed })
    }
}

/// Between spaces, `Jug A` is one cell.
fn cells(line: &str, separator: Separator) -> Vec<String> {
    /// A wider table than a spreadsheet can hold is no heading.
    const ENOUGH: usize = 1 << 14;
    let mut cells: Vec<String> = Vec::new();
    for cell in separator.cells(line).take(ENOUGH) {
        let joins = |last: &String| PREFIXES.contains(&&*last.to_lowercase()) && cell.len() <= 2;
        match cells.last_mut() {
            Some(last)
                if separator == Separator::Space && (joins(last) || cell.starts_with('(')) =>
            {
                last.extend([" ", cell]);
            }
            _ => cells.push(cell.into()),
        }
    }
    cells
}

/// The cell that names each column, if any. `None` if two have an equal claim to one.
fn places(cells: &[String], columns: &[Column]) -> Option<Vec<Option<usize>>> {
    let claims: Vec<_> = cells.iter().map(|cell| claim(cell, columns)).collect();
    let mut places = Vec::new();
    for column in 0..columns.len() {
        let strength = |place: usize| claims[place].filter(|it| it.0 == column).map(|it| it.1);
        let best = (0..cells.len()).filter_map(strength).max();
        let mut claimants =
            (0..cells.len()).filter(|&place| best.is_some() && strength(place) == best);
        places.push(claimants.next());
        claimants.next().is_none().then_some(())?;
    }

    // `Jug1`, `Jug2` and so on name the columns that are left, or else the sizes that are.
    let numbered = |place: usize| Some((place, *labelled_numbers(&cells[place]).first()?));
    let free = (0..cells.len()).filter(|place| !places.contains(&Some(*place)));
    let (free, numbers): (Vec<_>, Vec<_>) = free.filter_map(numbered).take(64).unzip();
    let ranked = |(place, number)| Some((rank(number, &numbers)?, place));
    let mut series: Vec<(usize, usize)> =
        free.into_iter().zip(&numbers).filter_map(ranked).collect();
    series.sort_unstable();
    let mut left: Vec<_> = (0..columns.len()).filter(|&column| places[column].is_none()).collect();
    if left.len() != series.len() {
        left.retain(|&column| columns[column].is_size);
    }
    if left.len() == series.len() {
        left.into_iter().zip(series).for_each(|(column, (_, place))| places[column] = Some(place));
    }
    Some(places)
}

/// The column that a cell names.
fn claim(cell: &str, columns: &[Column]) -> Option<(usize, Match)> {
    let words = words(cell);
    // A letter among many words is more likely an article.
    let stands_out = |&(index, word): &(usize, &String)| {
        word.len() > 1 || words.len() <= 2 || index + 1 == words.len()
    };
    let named = words.iter().enumerate().filter(stands_out);
    let named =
        named.filter_map(|(_, word)| Some((Reverse(word.len()), column_of(word, columns)?)));
    let (_, column) = named.min()?;
    let strength = if cell == columns[column].name {
        Match::SameCase
    } else if words.len() == 1 {
        Match::WholeCell
    } else {
        Match::Word
    };
    Some((column, strength))
}

fn column_of(word: &str, columns: &[Column]) -> Option<usize> {
    let find = |word: &str| {
        columns
            .iter()
            .position(|it| it.name.eq_ignore_ascii_case(word) || it.aliases.contains(&word))
    };
    find(word).or_else(|| PREFIXES.iter().find_map(|prefix| find(word.strip_prefix(prefix)?)))
}

/// The words of a text in lower case, without a unit in brackets. `JugA` is two, and only Latin
/// letters make words, so that `壶a` names `a`.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last, mut depth) = (String::new(), ' ', 0);
    for c in text.chars() {
        depth += i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'));
        if last.is_lowercase() && c.is_uppercase() {
            spaced.push(' ');
        }
        let is_latin = c.is_alphabetic() && c < '\u{250}' || c == '\'';
        spaced.push(if is_latin && depth <= 0 { c } else { ' ' });
        last = c;
    }
    let words: Vec<_> = spaced.split_whitespace().map(str::to_lowercase).collect();
    // In `first jug (a)` the brackets hold the name.
    match text.rsplit_once('(').and_then(|(_, inside)| inside.strip_suffix(')')) {
        Some(name @ ("a" | "b" | "c" | "d" | "A" | "B" | "C" | "D" | "S" | "N" | "M")) => {
            [words, vec![name.to_lowercase()]].concat()
        }
        _ => words,
    }
}
