use jugs::{FILL_TABLE_MAX, FillCase};

use super::Row;

/// A run of rows. They pass between threads, where size costs time, so the usual row takes four
/// bytes: its numbers are small, and it is on the line after the last.
#[derive(Default)]
pub struct Block {
    compact: Vec<FillCase>,
    /// The rows that [`STAND_IN`] stands for, in order.
    unusual: Vec<Row>,
    last_line: u64,
}

/// It is a valid case, so that a block can go to a batch as it is.
pub const STAND_IN: FillCase = FillCase { jugs: [1; 3], target: 0 };

impl Block {
    #[inline(always)]
    pub(super) fn push(&mut self, row: Row) {
        let Row { jugs: [a, b, c], target, line } = row;
        let case = FillCase { jugs: [a as u8, b as u8, c as u8], target: target as u8 };
        let is_small = a.max(b).max(c.max(target)) <= FILL_TABLE_MAX.into();
        if is_small && line == self.last_line + 1 && case != STAND_IN {
            self.compact.push(case);
        } else {
            self.compact.push(STAND_IN);
            self.unusual.push(row);
        }
        self.last_line = line;
    }

    /// A case for each row: the row itself, or [`STAND_IN`].
    pub fn compact(&self) -> &[FillCase] {
        &self.compact
    }

    #[inline(always)]
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        let (mut unusual, mut line) = (0, 0);
        self.compact.iter().map(move |&case| {
            let row = if case == STAND_IN {
                unusual += 1;
                self.unusual[unusual - 1]
            } else {
                Row { jugs: case.jugs.map(u64::from), target: case.target.into(), line: line + 1 }
            };
            line = row.line;
            row
        })
    }
}
