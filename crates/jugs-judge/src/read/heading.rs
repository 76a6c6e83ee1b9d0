//! Where a row has its numbers.

use jugs_kit::read::Quoted;

use super::Fault;
use super::cells::{self, Cells};
use super::names::Names;
use crate::Case;

/// A line that names every column.
#[derive(Debug)]
pub struct Heading {
    pub text: String,
    pub line: u64,
    pub names: Names,
    /// The cell of each of the judge's columns.
    pub places: Vec<usize>,
    /// How many other columns come before those.
    labels: usize,
    /// It has other columns than the judge's, or another order.
    pub reorders: bool,
}

impl Heading {
    pub fn new(names: Names, text: &str, line: u64) -> Option<Self> {
        let places = names.places()?;
        let labels = *places.iter().min()?;
        let reorders = names.filled != places.len() || !places.is_sorted();
        Some(Self { text: text.into(), line, names, places, labels, reorders })
    }

    /// Tells the user that it was followed.
    pub fn note(&self) -> String {
        let text = Quoted::from(self.text.trim());
        format!("took the columns by the heading on line {}: {text}", self.line)
    }

    /// Whether the first column is none of the judge's.
    pub fn has_labels(&self) -> bool {
        self.labels > 0
    }

    /// The case in a row. The row may end early if it holds nothing else.
    #[inline(always)]
    pub fn case(&self, row: &impl Cells) -> Result<Case, Fault> {
        let len = row.len();
        let is_bare = || len == self.places.len() && self.places.iter().all(|&place| place < len);
        if !self.names.fit(row) && !is_bare() {
            let found = self.names.width_of(row);
            return Err(Fault::Cells { line: self.line, expected: self.names.cells.len(), found });
        }
        // A spreadsheet's row of totals has numbers in every column too.
        if (0..self.labels).any(|place| is_total(row.cell(place))) {
            return Err(Fault::Totals);
        }
        Ok(Case([
            self.number(row, 0)?,
            self.number(row, 1)?,
            self.number(row, 2)?,
            self.number(row, 3)?,
        ]))
    }

    /// A row's number in one of the judge's columns, or 0 past the last of those.
    #[inline(always)]
    fn number(&self, row: &impl Cells, column: usize) -> Result<u64, Fault> {
        match self.places.get(column) {
            Some(&place) => cells::number(row.cell(place), row.separator()),
            None => Ok(0),
        }
    }
}

/// Whether a label is nothing but `Total`, `Grand Total:` or the like.
#[inline(always)]
fn is_total(label: &[u8]) -> bool {
    const LABELS: [&[u8]; 9] = [
        b"total",
        b"totals",
        b"subtotal",
        b"subtotals",
        b"grandtotal",
        b"grandtotals",
        b"sum",
        b"sums",
        b"sumtotal",
    ];
    let letters = label.iter().filter(|byte| !matches!(byte, b' ' | b':' | b'-'));
    let letters = letters.map(u8::to_ascii_lowercase);
    // The two ends rule out nearly every label.
    matches!(letters.clone().next_back(), Some(b'l' | b'm' | b's'))
        && matches!(letters.clone().next(), Some(b'g' | b's' | b't'))
        && LABELS.iter().any(|total| letters.clone().eq(total.iter().copied()))
}
