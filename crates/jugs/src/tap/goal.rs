use core::iter::zip;

use jugs_layout::loops::Loop;
use jugs_layout::{Lap, Position};

/// When a puzzle is solved. A goal that does not fit the jugs has no solution, and is no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Either jug holds this amount.
    Amount(u64),
    /// Either jug holds this amount or, if neither ever can, the largest reachable amount below it.
    Closest(u64),
    /// Each jug is at its level, where `None` allows any.
    Levels([Option<u64>; 2]),
    /// The jugs hold this much together.
    Total(u64),
}

impl Goal {
    /// Settles which amount is closest. The larger jug can hold all that have one of the remainders.
    pub(super) fn exact(self, [a, b]: [u64; 2], gap: u64, remainders: [u64; 4]) -> Self {
        let Self::Closest(target) = self else { return self };
        let most = target.min(a.max(b));
        let below = |remainder| Some(most - most.checked_sub(remainder)? % gap);
        Self::Amount(remainders.into_iter().filter_map(below).fold(0, u64::max))
    }

    /// Whether the levels meet the goal exactly.
    #[inline]
    pub(super) fn is_met(self, levels: [u64; 2]) -> bool {
        match self {
            Self::Amount(amount) | Self::Closest(amount) => levels.contains(&amount),
            Self::Levels(goal) => {
                zip(goal, levels).all(|(goal, level)| goal.is_none_or(|goal| goal == level))
            }
            Self::Total(total) => levels[0] + levels[1] == total,
        }
    }

    /// The states on a loop at which a best plan can end. Other ends are reached by an opening.
    #[inline]
    pub(super) fn ends(self, jugs @ [a, b]: [u64; 2], lap: Lap) -> [Option<Position>; 4] {
        let states = match self {
            Self::Amount(n) | Self::Closest(n) => [[n, 0], [n, b], [0, n], [a, n]].map(Some),
            Self::Levels([Some(x), Some(y)]) => [Some([x, y]), None, None, None],
            Self::Levels([x, y]) => {
                [x.map(|x| [x, 0]), x.map(|x| [x, b]), y.map(|y| [0, y]), y.map(|y| [a, y])]
            }
            Self::Total(total) => {
                let [first, second] = Loop::both(jugs).map(|along| along.gathered(total));
                [Some(first), Some(second), None, None]
            }
        };
        let is_on_loop = |&[x, y]: &[u64; 2]| {
            let has_empty = x == 0 || y == 0;
            let has_full = x == a || y == b;
            x <= a && y <= b && (has_empty || has_full) && (1..a + b).contains(&(x + y))
        };
        states.map(|levels| levels.filter(is_on_loop).map(|levels| lap.position(levels)))
    }
}
