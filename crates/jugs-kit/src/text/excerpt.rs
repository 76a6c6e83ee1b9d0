use std::ops::Range;

/// The moves to show of a plan, by their indices.
#[derive(Clone)]
pub struct Excerpt {
    pub head: Range<u64>,
    pub tail: Range<u64>,
}

impl Excerpt {
    /// All the moves if there are at most `most`, and else the first and the last few.
    pub fn new(moves: u64, most: u64, first: u64, last: u64) -> Self {
        if moves <= most {
            Self { head: 0..moves, tail: moves..moves }
        } else {
            Self { head: 0..first, tail: moves - last..moves }
        }
    }

    pub fn left_out(&self) -> u64 {
        self.tail.start - self.head.end
    }
}
