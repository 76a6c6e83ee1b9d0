use crate::fill::{JugSet, Pattern};
use crate::loops::Loop;

/// How the totals of two jugs come round when the source never runs dry.
///
/// Turns keep a total's remainder by the *gap*, and visit all totals with that remainder once a lap.
#[derive(Clone, Copy, Debug)]
pub struct Lap {
    /// The greatest common divisor of the sizes.
    pub gap: u64,
    /// The turns in a lap: the sum of the sizes, in gaps.
    pub turns: u64,
    /// How many turns of the loop led by the first jug raise the total by one gap.
    turns_a_gap: u64,
}

/// Levels, and where in a lap their total lies.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// Each jug's level.
    pub levels: [u64; 2],
    remainder: u64,
    /// The turns of the loop led by the first jug that lead from the remainder to the total.
    turn: u64,
}

impl Lap {
    /// Works out the lap of two jugs in O(log n).
    #[inline]
    pub fn of([first, second]: [u64; 2]) -> Self {
        let pattern @ Pattern { u, v } = Pattern::of(JugSet::new([first, second, first + second]));
        let turns_a_gap = if first <= second { v.turns } else { -u.turns } as u64;
        Self { gap: v.litres as u64, turns: pattern.lap().turns as u64, turns_a_gap }
    }

    /// Finds where some levels lie.
    #[inline]
    pub fn position(self, levels: [u64; 2]) -> Position {
        let total = levels[0] + levels[1];
        let turn = u128::from(total / self.gap) * u128::from(self.turns_a_gap);
        let turn = (turn % u128::from(self.turns)) as u64;
        Position { levels, remainder: total % self.gap, turn }
    }

    /// The moves, at least one, that a loop takes between two positions, if it ever joins them.
    ///
    /// At `to` some jug must be empty or full, but not both empty nor both full. A run that passes
    /// through both jugs empty is counted one move too long.
    #[inline]
    pub fn moves_between(self, along: Loop, from: Position, to: Position) -> Option<u64> {
        let [start, end] = along.by_role([from.turn, to.turn]);
        let mid_turn = |at: Position| u64::from(along.is_mid_turn(at.levels));
        let ahead = 2 * end + mid_turn(from);
        let behind = 2 * start + mid_turn(to);
        let moves = if ahead > behind { ahead } else { ahead + 2 * self.turns } - behind;
        (from.remainder == to.remainder).then_some(moves)
    }
}
