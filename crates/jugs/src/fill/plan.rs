use core::iter::FusedIterator;
use core::ops::Range;

use jugs_layout::fill::Route;

use super::{Fill, Solved};
use crate::{Error, MAX_SIZE};

/// The pours behind a Fill answer: the fewest among the plans that pour the fewest litres.
///
/// ```
/// let plan = jugs::fill_plan([3, 5, 8], 4)?;
/// assert_eq!((plan.pours(), plan.answer().poured), (6, 19));
/// assert_eq!(plan.last().map(|pour| pour.levels), Some([3, 4, 1]));
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn fill_plan(jugs: [u64; 3], target: u64) -> Result<Plan, Error> {
    Error::check(jugs, target, MAX_SIZE)?;
    Ok(Plan::new(&Solved::new(jugs), target))
}

/// The fewest pours until some jug holds exactly the target, however many litres they move, or
/// `None` if no jug ever can. It is how hard the puzzle feels to a player.
///
/// ```
/// assert_eq!(jugs::fewest_pours([3, 5, 8], 4)?, Some(6));
/// assert_eq!(jugs::fewest_pours([2, 4, 8], 5)?, None);
/// # Ok::<(), jugs::Error>(())
/// ```
pub fn fewest_pours(jugs: [u64; 3], target: u64) -> Result<Option<u64>, Error> {
    Error::check(jugs, target, MAX_SIZE)?;
    let candidates = Solved::new(jugs).candidates(target);
    let exact = candidates.ways().filter(|way| way.answer.amount == target.into());
    Ok(exact.map(|way| way.route.pours).min())
}

/// One pour of a [`Plan`]. Jugs are numbered from 0, in the order that they were given.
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
    /// How many pours come before the loop: 0, or 2 that fill `second` and then `first`.
    pub opening: u64,
}

/// A lazy iterator over the pours of a Fill answer, from [`fill_plan`] or [`amounts`](crate::amounts).
///
/// Every pour takes O(1), wherever in the plan it lies.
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
    route: Route,
    /// Whether the caller gave the larger empty jug first.
    swapped: bool,
    ahead: Range<u64>,
}

impl Plan {
    pub(super) fn new(solved: &Solved, target: u64) -> Self {
        let candidates = solved.candidates(target);
        let way = candidates.ways().min_by_key(|way| (way.answer.poured, way.route.pours));
        let way = way.expect("the best amount comes from one of the candidates");
        Self {
            answer: Fill::new(way.answer),
            route: way.route,
            swapped: solved.sizes[0] > solved.sizes[1],
            ahead: 0..way.route.pours,
        }
    }

    /// What the whole plan measures, and the litres that it pours.
    pub fn answer(&self) -> Fill {
        self.answer
    }

    /// The number of pours in the whole plan, walked or not.
    pub fn pours(&self) -> u64 {
        self.route.pours
    }

    /// The loop that the plan follows.
    pub fn strategy(&self) -> Strategy {
        let lead = usize::from(self.route.led_by_a == self.swapped);
        let (first, opening) = if self.route.mirrored { (1 - lead, 2) } else { (lead, 0) };
        Strategy { first, second: 1 - first, opening }
    }

    /// The pour at an index into the whole plan, counted from 0.
    #[inline]
    pub fn get(&self, index: u64) -> Option<Pour> {
        (index < self.pours()).then(|| {
            let (before, levels) = (self.levels_after(index), self.levels_after(index + 1));
            let from = usize::from(levels[1] < before[1]) + 2 * usize::from(levels[2] < before[2]);
            let to = usize::from(levels[1] > before[1]) + 2 * usize::from(levels[2] > before[2]);
            Pour { from, to, litres: levels[to] - before[to], levels }
        })
    }

    #[inline]
    fn levels_after(&self, pours: u64) -> [u64; 3] {
        let [a, b, c] = self.route.levels_after(pours);
        if self.swapped { [b, a, c] } else { [a, b, c] }
    }
}

impl Iterator for Plan {
    type Item = Pour;

    #[inline]
    fn next(&mut self) -> Option<Pour> {
        self.ahead.next().and_then(|index| self.get(index))
    }

    fn nth(&mut self, n: usize) -> Option<Pour> {
        self.ahead.nth(n).and_then(|index| self.get(index))
    }

    fn last(mut self) -> Option<Pour> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ahead.size_hint()
    }
}

impl DoubleEndedIterator for Plan {
    fn next_back(&mut self) -> Option<Pour> {
        self.ahead.next_back().and_then(|index| self.get(index))
    }

    fn nth_back(&mut self, n: usize) -> Option<Pour> {
        self.ahead.nth_back(n).and_then(|index| self.get(index))
    }
}

impl FusedIterator for Plan {}
