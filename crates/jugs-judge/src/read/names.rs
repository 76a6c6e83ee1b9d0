//! Which cells of a line name which columns.

use itertools::Itertools;

use super::cells::Cells;
use super::row::{Row, SPACES};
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
    pub filled: usize,
    pub separator: u8,
    columns: &'static [Column],
}

impl Names {
    pub fn new(cells: Vec<String>, separator: u8, columns: &'static [Column]) -> Self {
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        Self { cells, filled, separator, columns }
    }

    pub fn of(row: &Row<'_>, columns: &'static [Column]) -> Self {
        let mut cells: Vec<String> = Vec::new();
        let mut is_in_brackets = false;
        for (place, &cell) in row.cells.iter().enumerate() {
            // Between spaces, `Jug A` and `a (in litres)` are one cell each, unless quotes part them.
            is_in_brackets |= cell.starts_with(['(', '[']);
            let goes_on = || is_in_brackets || is_filler(row.cells[place - 1]);
            match cells.last_mut() {
                Some(last) if row.separator == SPACES && !row.is_quoted && goes_on() => {
                    last.extend([" ", cell]);
                }
                _ => cells.push(cell.to_string()),
            }
            is_in_brackets &= !cell.contains([')', ']']);
        }
        Self::new(cells, row.separator, columns)
    }

    /// For each column the one cell that names it, if every column has one.
    pub fn places(&self) -> Option<Vec<usize>> {
        // Beside the judge's own `S,N,M`, an `n` or a `total` is another column.
        let exactly = |column: &Column| only_place(&self.cells, &[column.name]);
        if let Some(places) = self.columns.iter().map(exactly).collect() {
            return Some(places);
        }
        let cells = keys(&self.cells);
        let names = |column: &Column| keys(column.aliases.iter().chain([&column.name]));
        self.columns.iter().map(|column| only_place(&cells, &names(column))).collect()
    }

    /// Whether they are a list, and not a sentence that has some names among its words.
    pub fn are_a_list(&self) -> bool {
        let words = self.cells[..self.filled].iter().filter(|cell| !is_filler(cell));
        self.separator != SPACES || words.count() == self.columns.len()
    }

    /// Whether a row is as wide. With a cell too few or too many, the others may have shifted.
    #[inline(always)]
    pub fn fit(&self, row: &impl Cells) -> bool {
        row.len() >= self.filled && self.width_of(row) <= self.cells.len()
    }

    /// Beside other columns, a row's empty cells count too: the last may be one of those, pushed
    /// along by an index that has no name.
    #[inline(always)]
    pub fn width_of(&self, row: &impl Cells) -> usize {
        let has_other_columns = self.cells.len() > self.columns.len();
        if has_other_columns { row.len() } else { row.filled() }
    }
}

fn only_place(cells: &[String], names: &[impl AsRef<str>]) -> Option<usize> {
    let is_a_name = |cell: &String| names.iter().any(|name| name.as_ref() == cell);
    cells.iter().positions(is_a_name).exactly_one().ok()
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

fn keys(names: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    names.into_iter().map(|name| key(name.as_ref())).collect()
}

/// A name's Latin letters and digits in lower case, without fillers or a unit in brackets.
fn key(name: &str) -> String {
    // `1` is not `jug1`, and `cups` is not `S`.
    if !name.contains(char::is_alphabetic) || name.strip_suffix('s').is_some_and(is_filler) {
        return String::new();
    }
    let mut key = name.split(['(', '[']).next().unwrap_or(name).to_lowercase();
    key.retain(|c| c.is_alphanumeric() && c < '\u{250}');
    for filler in FILLERS {
        if key.contains(filler) {
            key = key.replace(filler, "");
        }
    }
    key
}
