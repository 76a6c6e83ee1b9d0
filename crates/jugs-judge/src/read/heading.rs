//! Which cells of a line name which columns.

use super::row::Row;
use super::{Fault, Note};
use crate::Column;

/// Words that may go with any column's name. Each comes before those that it starts with.
const FILLERS: [&str; 12] = [
    "jug", "cup", "pot", "bucket", "capacity", "cap", "size", "volume", "vol", "amount", "litres",
    "liters",
];

/// The cells of a line, as names.
#[derive(Clone, Debug)]
pub struct HeadingCells {
    pub cells: Vec<String>,
    /// How many of them come before the empty ones at the end.
    pub filled: usize,
    pub mark: Option<u8>,
    /// For each column, the one cell that names it.
    pub places: Vec<Option<usize>>,
}

impl HeadingCells {
    pub fn of(text: &str, columns: &[Column]) -> Self {
        let mut row = Row::split(text, None);
        if row.mark.is_none() && text.trim().contains('\t') {
            row = Row::split(text, Some(b'\t'));
        }
        let mut cells: Vec<String> = Vec::new();
        for &cell in &row.cells {
            // Between spaces, `Jug A` and `a (L)` are one cell each.
            let goes_with =
                |last: &str| cell.starts_with('(') || cell.len() <= 2 && is_filler(last);
            match cells.last_mut() {
                Some(last) if row.mark.is_none() && goes_with(last) => last.extend([" ", cell]),
                _ => cells.push(cell.to_string()),
            }
        }
        let find = |is_name: &dyn Fn(&str, &Column) -> bool| -> Vec<_> {
            let place = |column| only((0..cells.len()).filter(|&at| is_name(&cells[at], column)));
            columns.iter().map(place).collect()
        };
        // Beside the judge's own `S,N,M`, an `n` or a `total` is another column.
        let mut places = find(&|cell, column| cell == column.name);
        if places.contains(&None) {
            places = find(&is_name_of);
        }
        let filled = cells.len() - (row.cells.len() - row.filled().len());
        Self { cells, filled, mark: row.mark, places }
    }

    pub fn has_most_columns(&self) -> bool {
        2 * self.places.iter().flatten().count() > self.places.len()
    }
}

fn only(mut places: impl Iterator<Item = usize>) -> Option<usize> {
    places.next().filter(|_| places.next().is_none())
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word))
}

fn is_name_of(cell: &str, column: &Column) -> bool {
    // `1` is not `jug1`, and `cups` is not `S`.
    if !cell.contains(char::is_alphabetic) || cell.strip_suffix('s').is_some_and(is_filler) {
        return false;
    }
    let cell = normalized(cell);
    column.aliases.iter().chain([&column.name]).any(|name| normalized(name) == cell)
}

/// A name's Latin letters and digits in lower case, without fillers or a unit in brackets.
fn normalized(name: &str) -> String {
    let name = name.split(['(', '[']).next().unwrap_or(name);
    let mut name = name.to_lowercase();
    name.retain(|c| c.is_alphanumeric() && c < '\u{250}');
    FILLERS.iter().fold(name, |name, filler| name.replace(filler, ""))
}

/// A line that names every column.
#[derive(Clone, Debug)]
pub struct Heading {
    pub text: String,
    line: u64,
    names: HeadingCells,
    /// For each column, its cell.
    pub places: Vec<usize>,
}

impl Heading {
    pub fn new(names: &HeadingCells, text: &str, line: u64) -> Option<Self> {
        let places = names.places.iter().copied().collect::<Option<_>>()?;
        Some(Self { text: text.into(), line, names: names.clone(), places })
    }

    pub fn note(&self) -> Note {
        Note { is_heading: true, line: self.line, text: self.text.trim().into() }
    }

    /// Whether it has just the judge's columns, in the judge's order.
    pub fn is_in_judge_order(&self) -> bool {
        self.names.filled == self.places.len() && self.places.is_sorted()
    }

    /// Cuts a row as the heading was cut, if it can be.
    pub fn split<'a>(&self, text: &'a str) -> Row<'a> {
        Row::split(text, self.names.mark)
    }

    /// Whether a row is as wide. With a cell too few or too many, the others may have shifted.
    pub fn fits(&self, row: &Row<'_>) -> bool {
        self.names.filled <= row.cells.len() && row.filled().len() <= self.names.cells.len()
    }

    /// A row's numbers in the judge's order. It may end early if it holds nothing else.
    pub fn numbers(&self, row: &Row<'_>) -> Result<Vec<u64>, Fault> {
        let width = self.places.len();
        let is_bare = row.cells.len() == width && self.places.iter().all(|&place| place < width);
        if !self.fits(row) && !is_bare {
            let (expected, found) = (self.names.filled, row.filled().len());
            return Err(Fault::Cells { line: self.line, expected, found });
        }
        // A spreadsheet's row of sums has numbers in every column too.
        let is_sums =
            |label: &str| ["total", "sum"].iter().any(|it| it.eq_ignore_ascii_case(label));
        if !self.places.contains(&0) && is_sums(row.cells[0]) {
            return Err(Fault::Sums);
        }
        self.places.iter().map(|&place| row.number(place)).collect()
    }
}

/// Whether a comment is a list of the columns, such as `order: d c b a`, that is at odds with the
/// heading, or else with the judge's order.
pub fn lists_another_order(comment: &str, columns: &[Column], heading: Option<&Heading>) -> bool {
    let names = HeadingCells::of(comment.rsplit(':').next().unwrap_or(comment).trim(), columns);
    let is_word = |cell: &String| cell.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_moved = |(column, place): (usize, &Option<usize>)| {
        place.is_some_and(|place| place != heading.map_or(column, |it| it.places[column]))
    };
    names.filled == columns.len()
        && names.cells.iter().all(is_word)
        && names.has_most_columns()
        && names.places.iter().enumerate().any(is_moved)
}
