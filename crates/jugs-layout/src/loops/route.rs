use super::Loop;

/// The shape of every best plan: an *opening* of at most two moves, and then one loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// The levels at the start and after each move of the opening. The last are repeated.
    opening: [[u64; 2]; 3],
    /// The loop that follows the opening.
    pub along: Loop,
}

impl Route {
    /// The route that follows a loop from the start.
    #[inline]
    pub fn direct(start: [u64; 2], along: Loop) -> Self {
        Self { opening: [start; 3], along }
    }

    /// The route that opens through three states, each equal to the last or one move after it.
    #[inline]
    pub fn through([start, via, end]: [[u64; 2]; 3], along: Loop) -> Self {
        Self { opening: [start, if via == start { end } else { via }, end], along }
    }

    /// The levels at which the opening ends and the loop begins.
    #[inline]
    pub fn opened(&self) -> [u64; 2] {
        self.opening[2]
    }

    /// How many moves the opening makes.
    #[inline]
    pub fn opening_moves(&self) -> u64 {
        let [start, via, end] = self.opening;
        u64::from(start != via) + u64::from(via != end)
    }

    /// How many litres the opening pours.
    #[inline]
    pub fn opening_litres(&self) -> u64 {
        // Where both jugs change, one gains what the other loses.
        let litres =
            |[x, y]: [u64; 2], after: [u64; 2]| x.abs_diff(after[0]).max(y.abs_diff(after[1]));
        let [start, via, end] = self.opening;
        litres(start, via) + litres(via, end)
    }

    /// The levels after some moves, in constant time. The source must last that long.
    #[inline]
    pub fn levels_after(&self, moves: u64) -> [u64; 2] {
        match moves.checked_sub(self.opening_moves()) {
            Some(moves) => self.along.levels_after(self.opened(), moves),
            None => self.opening[moves as usize],
        }
    }
}
