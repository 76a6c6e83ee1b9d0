use jugs_layout::loops::Loop;

use crate::walk::litres_of_move;

/// The moves, at most two, with which a plan leaves its start before it follows a loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Opening {
    /// The levels at the start and after each move. The last are repeated to fill the array.
    states: [[u64; 2]; 3],
}

impl Opening {
    pub fn none(start: [u64; 2]) -> Self {
        Self { states: [start; 3] }
    }

    /// Every opening that a best plan can need before a loop.
    #[inline]
    pub fn all(along: Loop, start: [u64; 2]) -> [Self; 6] {
        let ([lead, other], [in_lead, in_other]) =
            (along.by_role(along.jugs), along.by_role(start));
        let (filled, emptied) = ([lead, in_other], [in_lead, 0]);
        let gathered = along.by_role(along.gathered(in_lead + in_other));
        let through = |via: [u64; 2], end: [u64; 2]| {
            let (via, end) = (along.by_role(via), along.by_role(end));
            Self { states: [start, if via == start { end } else { via }, end] }
        };
        [
            Self::none(start),
            through(filled, filled),
            through(emptied, emptied),
            // The cheapest ways to the corners.
            through(gathered, [lead, 0]),
            through(filled, [lead, other]),
            through(emptied, [0, 0]),
        ]
    }

    pub fn end(self) -> [u64; 2] {
        self.states[2]
    }

    pub fn moves(self) -> u64 {
        self.litres_by_move().into_iter().filter(|&litres| litres > 0).count() as u64
    }

    pub fn litres(self) -> u64 {
        self.litres_by_move().into_iter().sum()
    }

    /// The levels after some of the moves, or `None` past the second.
    pub fn levels_after(self, moves: u64) -> Option<[u64; 2]> {
        self.states.get(usize::try_from(moves).ok()?).copied()
    }

    fn litres_by_move(self) -> [u64; 2] {
        let [start, via, end] = self.states;
        [litres_of_move(start, via), litres_of_move(via, end)]
    }
}
