use super::Fault;
use super::cells::Separator;
use crate::Case;

/// Where a heading puts the judge's columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// For each column, the index of its cell.
    pub places: Vec<usize>,
    /// How many cells the heading has up to its last word, and with the empty ones after that.
    pub cells: [usize; 2],
    pub separator: Separator,
    /// It may be only a title that mentions every column, which the first row will tell.
    pub is_prose: bool,
}

impl Layout {
    /// Whether the heading has just the judge's columns, in the judge's order.
    pub fn is_plain(&self) -> bool {
        self.cells[0] == self.places.len() && self.places.is_sorted()
    }

    /// The case in a row.
    pub fn case(&self, line: &str) -> Result<Case, Fault> {
        let is_ours = self.separator != Separator::Space && self.separator.is_in(line);
        let separator = if is_ours { self.separator } else { Separator::of(line) };
        let (mut picked, mut found, mut filled) = ([""; 4], 0, 0);
        for cell in separator.cells(line) {
            if let Some(column) = self.places.iter().position(|&place| place == found) {
                picked[column] = cell;
            }
            found += 1;
            filled = if cell.is_empty() { filled } else { found };
        }
        // With a cell too few or too many, the others may have shifted. A row may end early only if
        // it has nothing but the case.
        let ([least, most], width) = (self.cells, self.places.len());
        let is_bare = found == width && self.places.iter().all(|&place| place < width);
        if filled > most || found < least && !is_bare {
            return Err(Fault::Cells { expected: least, found: found.min(filled.max(1)) });
        }
        let mut case = Case::default();
        for (number, cell) in case.0.iter_mut().zip(&picked[..width]) {
            *number = separator.number(cell)?;
        }
        Ok(case)
    }
}
