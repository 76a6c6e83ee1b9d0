use core::ops::Range;

use jugs_layout::fill::{Integer, JugSet, Route, Way};

use crate::Fill;
use crate::walk::{litres_of_move, walk_by_index};

/// One move of a [`Plan`]. Jugs are numbered from 0, in the order that they were given.
///
/// ```
/// let first = jugs::fill_plan([5, 3, 8], 4)?.next();
/// assert_eq!(first, Some(jugs::Pour { from: 2, to: 0, litres: 5, levels: [5, 0, 3] }));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pour {
    /// The source.
    pub from: usize,
    /// The destination.
    pub to: usize,
    /// How much flows.
    pub litres: u64,
    /// Each jug's level afterwards.
    pub levels: [u64; 3],
}

/// The loop that a [`Plan`] follows, however long it is.
///
/// The water goes round from the full jug to `first`, on to `second`, and back. `first` is filled
/// whenever it is empty, and `second` is returned whenever it is full.
///
/// ```
/// let strategy = jugs::fill_plan([3, 5, 8], 4)?.strategy();
/// assert_eq!((strategy.first, strategy.second, strategy.opening), (1, 0, 0));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    /// The jug that is filled from the full one.
    pub first: usize,
    /// The jug that is returned to the full one.
    pub second: usize,
    /// How many moves come before the loop: 0, or 2 that fill `second` and then `first`.
    pub opening: u64,
}

/// A lazy iterator over the moves of a Fill or Split answer.
///
/// Every move takes O(1), wherever in the plan it lies.
///
/// ```
/// let plan = jugs::fill_plan([1, 999_999_999_999, 1_000_000_000_000], 500_000_000_000)?;
/// assert_eq!(plan.pours(), 999_999_999_999);
/// assert_eq!(plan.get(123_456_789_000).map(|pour| pour.litres), Some(1));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    answer: Fill,
    pours: u64,
    route: Route,
    /// Whether the caller gave the larger empty jug first.
    swapped: bool,
    full: Full,
    ahead: Range<u64>,
}

/// Where the caller lists the full jug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Full {
    First,
    Last,
}

impl Plan {
    /// The plan for a way, given the empty jugs in the caller's order and then the full one.
    #[inline(always)]
    pub(crate) fn new(way: Way<impl Integer + Into<i128>>, sizes: [u64; 3], full: Full) -> Self {
        let (answer, pours) = (Fill::new(way.answer), way.pours.into() as u64);
        let (route, swapped) = (way.route(JugSet::new(sizes)), sizes[0] > sizes[1]);
        Self { answer, pours, route, swapped, full, ahead: 0..pours }
    }

    /// What the whole plan measures, and the litres that it pours.
    pub fn answer(&self) -> Fill {
        self.answer
    }

    /// The number of moves in the whole plan, walked or not.
    pub fn pours(&self) -> u64 {
        self.pours
    }

    /// The loop that the plan follows.
    pub fn strategy(&self) -> Strategy {
        let lead = usize::from(self.route.led_by_a == self.swapped);
        let (first, opening) =
            if self.route.mirrored { (1 - lead, Route::OPENING) } else { (lead, 0) };
        let skip = usize::from(self.full == Full::First);
        Strategy { first: skip + first, second: skip + 1 - first, opening }
    }

    /// Each jug's level after so many moves of the whole plan, or `None` if it is shorter.
    ///
    /// ```
    /// let plan = jugs::fill_plan([3, 5, 8], 4)?;
    /// assert_eq!(plan.levels_after(0), Some([0, 0, 8]));
    /// assert_eq!(plan.levels_after(6), Some([3, 4, 1]));
    /// assert_eq!(plan.levels_after(7), None);
    /// # Ok::<(), jugs::Error>(())
    /// ```
    #[inline]
    pub fn levels_after(&self, pours: u64) -> Option<[u64; 3]> {
        (pours <= self.pours).then(|| self.as_given(self.route.levels_after(pours)))
    }

    /// The move at an index into the whole plan, counted from 0.
    #[inline(always)]
    pub fn get(&self, index: u64) -> Option<Pour> {
        if index >= self.pours {
            return None;
        }
        let [before, levels] = self.route.levels_around(index);
        let (before, levels) = (self.as_given(before), self.as_given(levels));
        let from = usize::from(levels[1] < before[1]) + 2 * usize::from(levels[2] < before[2]);
        let to = usize::from(levels[1] > before[1]) + 2 * usize::from(levels[2] > before[2]);
        let litres = litres_of_move([before[0], before[1]], [levels[0], levels[1]]);
        Some(Pour { from, to, litres, levels })
    }

    #[inline(always)]
    fn as_given(&self, [a, b, c]: [u64; 3]) -> [u64; 3] {
        let [x, y] = if self.swapped { [b, a] } else { [a, b] };
        if self.full == Full::First { [c, x, y] } else { [x, y, c] }
    }
}

walk_by_index!(Plan, Pour);
