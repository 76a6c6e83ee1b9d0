//! Which cells of a line name which columns, and so where a row has its numbers.

use itertools::Itertools;

use super::row::{Row, SPACES};
use super::{Fault, Result};
use crate::Column;

/// Words that may go with any column's name. Each comes before those that it starts with.
const FILLERS: [&str; 12] = [
    "jug", "cup", "pot", "bucket", "capacity", "cap", "size", "volume", "vol", "amount", "litres",
    "liters",
];

/// The cells of a line, as names.
#[derive(Debug)]
pub struct Names {
    pub cells: Vec<String>,
    /// How many of them come before the empty ones at the end.
    filled: usize,
    pub separator: u8,
    /// For each column, the one cell that names it.
    places: Vec<Option<usize>>,
}

impl Names {
    pub fn of(text: &str, separator: u8, columns: &[Column]) -> Self {
        let row = Row::new(text, separator);
        let mut cells: Vec<String> = Vec::new();
        for (place, &cell) in row.cells.iter().enumerate() {
            // Between spaces, `Jug A` and `a (L)` are one cell each.
            let goes_on = || cell.starts_with('(') || is_filler(row.cells[place - 1]);
            match cells.last_mut() {
                Some(last) if row.separator == SPACES && goes_on() => last.extend([" ", cell]),
                _ => cells.push(cell.to_string()),
            }
        }
        // Beside the judge's own `S,N,M`, an `n` or a `total` is another column.
        let exactly = |column: &Column| only_place(&cells, &[column.name.into()]);
        let mut places = Vec::from_iter(columns.iter().map(exactly));
        if places.contains(&None) {
            let names = |column: &Column| keys(column.aliases.iter().chain([&column.name]));
            let keys = keys(&cells);
            places = columns.iter().map(|column| only_place(&keys, &names(column))).collect();
        }
        let filled = cells.len() - (row.cells.len() - row.filled);
        Self { cells, filled, separator: row.separator, places }
    }

    /// How many columns have a name.
    pub fn known(&self) -> usize {
        self.places.iter().flatten().count()
    }

    pub fn are_single_words(&self) -> bool {
        self.cells.iter().all(|cell| !cell.contains(' '))
    }

    /// Whether a row is as wide. With a cell too few or too many, the others may have shifted.
    pub fn fit(&self, row: &Row<'_>) -> bool {
        self.filled <= row.cells.len() && row.filled <= self.cells.len()
    }
}

fn only_place(cells: &[String], names: &[String]) -> Option<usize> {
    cells.iter().positions(|cell| names.contains(cell)).exactly_one().ok()
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

/// Each name's Latin letters and digits in lower case, without fillers or a unit in brackets.
fn keys(names: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    let key = |name: &str| {
        // `1` is not `jug1`, and `cups` is not `S`.
        if !name.contains(char::is_alphabetic) || name.strip_suffix('s').is_some_and(is_filler) {
            return String::new();
        }
        let mut key = name.split(['(', '[']).next().unwrap_or(name).to_lowercase();
        key.retain(|c| c.is_alphanumeric() && c < '\u{250}');
        FILLERS.iter().fold(key, |key, filler| key.replace(filler, ""))
    };
    names.into_iter().map(|name| key(name.as_ref())).collect()
}

/// A line that names every column.
#[derive(Debug)]
pub struct Heading {
    pub text: String,
    pub line: u64,
    pub names: Names,
    places: Vec<usize>,
    /// It has other columns than the judge's, or another order.
    pub reorders: bool,
}

impl Heading {
    pub fn new(names: Names, text: &str, line: u64) -> Option<Self> {
        let places: Vec<usize> = names.places.iter().copied().collect::<Option<_>>()?;
        let reorders = names.filled != places.len() || !places.is_sorted();
        Some(Self { text: text.into(), line, names, places, reorders })
    }

    /// Where a row has its numbers, in the judge's order. It may end early if it holds nothing else.
    pub fn places_in(&self, row: &Row<'_>) -> Result<&[usize], Fault> {
        let len = row.cells.len();
        let is_bare = || len == self.places.len() && self.places.iter().all(|&place| place < len);
        if !self.names.fit(row) && !is_bare() {
            let expected = self.names.filled;
            return Err(Fault::Cells { line: self.line, expected, found: row.filled });
        }
        // A spreadsheet's row of totals has numbers in every column too.
        let mut labels = (0..len).take_while(|place| !self.places.contains(place));
        let is_totals = row.has_text && labels.any(|place| is_total(row.cells[place]));
        if is_totals { Err(Fault::Totals) } else { Ok(&self.places) }
    }
}

fn is_total(label: &str) -> bool {
    const WORDS: [&str; 6] = ["total", "totals", "subtotal", "subtotals", "sum", "sums"];
    let is_among = |word: &str| WORDS.iter().any(|total| total.eq_ignore_ascii_case(word));
    label.split([' ', ':', '-']).any(is_among)
}

/// Refuses a comment that is a list of the columns, such as `order: d c b a`, if that is at odds
/// with the heading, or else with the judge's order.
pub fn check_order(text: &str, line: u64, columns: &[Column], heading: Option<&Heading>) -> Result {
    let names = Names::of(text.rsplit(':').next().unwrap_or(text).trim(), SPACES, columns);
    let is_list = names.filled == columns.len() && names.known() > columns.len() / 2;
    let is_moved = |(column, place): (usize, &Option<usize>)| {
        place.is_some_and(|place| place != heading.map_or(column, |it| it.places[column]))
    };
    if is_list && names.are_single_words() && names.places.iter().enumerate().any(is_moved) {
        return Err(Fault::CommentedOrder(text.trim().into()).at(line));
    }
    Ok(())
}
