use core::array;
use core::iter::FusedIterator;
use core::ops::Range;

use jugs_layout::fill::{Integer, Outline};
use jugs_layout::loops::Route;

use crate::{Fill, Step};

/// A best plan for three jugs, or for two beside a tap, as a lazy iterator over its steps.
///
/// Every step takes O(1), wherever in the plan it lies.
///
/// ```
/// let plan = jugs::fill_plan([1, 999_999_999_999, 1_000_000_000_000], 500_000_000_000)?;
/// assert_eq!(plan.pours(), 999_999_999_999);
/// assert_eq!(plan.step(123_456_789_000).map(|step| step.litres), Some(1));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan<const JUGS: usize> {
    route: Route,
    source: Source,
    pours: u64,
    poured: u128,
    /// What a plan for three jugs measures.
    amount: u64,
    /// The indices of the steps that the iterator has yet to give.
    ahead: Range<u64>,
}

/// What feeds the two jugs of a route: a tap, or a third jug with so much water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Tap,
    FirstJug(u64),
    LastJug(u64),
}

/// The loop that a [`Plan`] follows, however long it is.
///
/// The water goes from the full jug or the tap into `lead`, on into `other`, and then back or down
/// the drain. `lead` is filled whenever it is empty, and `other` is emptied whenever it is full.
///
/// ```
/// let strategy = jugs::fill_plan([3, 5, 8], 4)?.strategy();
/// assert_eq!((strategy.lead, strategy.other, strategy.opening), (1, 0, 0));
/// # Ok::<(), jugs::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Strategy {
    /// The jug that is filled.
    pub lead: usize,
    /// The jug that is emptied.
    pub other: usize,
    /// How many moves come before the loop, at most two. Three jugs open with none, or with two
    /// that fill `other` and then `lead`.
    pub opening: u64,
}

impl Plan<2> {
    /// A route's opening, and then so many moves and litres along its loop.
    #[inline]
    pub(crate) fn beside_tap(route: Route, moves: u64, litres: u128) -> Self {
        let pours = route.opening_moves() + moves;
        let poured = u128::from(route.opening_litres()) + litres;
        Self { route, source: Source::Tap, pours, poured, amount: 0, ahead: 0..pours }
    }
}

impl Plan<3> {
    /// The plan for an outline. `sizes` has the empty jugs in the caller's order, then the full one.
    #[inline(always)]
    pub(crate) fn new(
        outline: Outline<impl Integer + Into<i128>>,
        sizes: [u64; 3],
        source: Source,
    ) -> Self {
        let Fill { amount, poured } = Fill::new(outline.answer);
        let pours = outline.pours.into() as u64;
        Self { route: outline.route(sizes), source, pours, poured, amount, ahead: 0..pours }
    }

    /// What the whole plan measures, and the litres that it pours.
    pub fn answer(&self) -> Fill {
        Fill { amount: self.amount, poured: self.poured }
    }
}

impl<const JUGS: usize> Plan<JUGS> {
    /// The number of moves in the whole plan, walked or not.
    pub fn pours(&self) -> u64 {
        self.pours
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        self.poured
    }

    /// The loop that the plan follows.
    pub fn strategy(&self) -> Strategy {
        let jugs = if let Source::FirstJug(_) = self.source { [1, 2] } else { [0, 1] };
        let [lead, other] = self.route.along.by_role(jugs);
        Strategy { lead, other, opening: self.route.opening_moves() }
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
    pub fn levels_after(&self, pours: u64) -> Option<[u64; JUGS]> {
        let [x, y] = (pours <= self.pours).then(|| self.route.levels_after(pours))?;
        let levels = match self.source {
            Source::Tap => [x, y, 0],
            Source::FirstJug(water) => [water - x - y, x, y],
            Source::LastJug(water) => [x, y, water - x - y],
        };
        Some(array::from_fn(|jug| levels[jug]))
    }

    /// The step at an index into the whole plan, counted from 0.
    #[inline]
    pub fn step(&self, index: u64) -> Option<Step<JUGS>> {
        Some(Step::between(self.levels_after(index)?, self.levels_after(index + 1)?))
    }
}

impl<const JUGS: usize> Iterator for Plan<JUGS> {
    type Item = Step<JUGS>;

    #[inline]
    fn next(&mut self) -> Option<Step<JUGS>> {
        self.ahead.next().and_then(|index| self.step(index))
    }

    fn nth(&mut self, n: usize) -> Option<Step<JUGS>> {
        self.ahead.nth(n).and_then(|index| self.step(index))
    }

    fn last(mut self) -> Option<Step<JUGS>> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.ahead.count()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ahead.size_hint()
    }
}

impl<const JUGS: usize> DoubleEndedIterator for Plan<JUGS> {
    fn next_back(&mut self) -> Option<Step<JUGS>> {
        self.ahead.next_back().and_then(|index| self.step(index))
    }

    fn nth_back(&mut self, n: usize) -> Option<Step<JUGS>> {
        self.ahead.nth_back(n).and_then(|index| self.step(index))
    }
}

impl<const JUGS: usize> FusedIterator for Plan<JUGS> {}
