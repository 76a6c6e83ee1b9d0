use std::borrow::Borrow;
use std::iter::zip;
use std::ops::Range;

use jugs::Strategy;

use crate::{Goal, Levels, Place, Puzzle, Step};

/// A puzzle and the best moves that solve it.
///
/// A plan that came from a formula is not stored: any step is worked out in constant time.
///
/// ```
/// use jugs_kit::{Goal, Puzzle};
///
/// let puzzle = Puzzle::with_tap(&[1, 2_000_000_000_000], Goal::Amount(500_000_000_000))?;
/// let answer = jugs_kit::solve(&puzzle)?;
/// let solution = answer.solution().expect("a 1-litre jug measures anything");
/// assert_eq!(solution.pours(), 1_000_000_000_000);
/// assert_eq!(solution.step(99).expect("the plan is longer").levels, [0, 50]);
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) puzzle: Puzzle,
    pub(super) plan: AnyPlan,
}

/// A plan, by what found it.
#[derive(Clone, Debug)]
pub(super) enum AnyPlan {
    /// `order` gives the puzzle's number for each of the plan's jugs.
    ThreeJugs { plan: jugs::Plan<3>, order: [usize; 3] },
    /// From the formula for two jugs and a tap.
    Tap(jugs::Plan<2>),
    /// From the search.
    Searched(jugs_core::Plan),
}

impl Solution {
    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of moves, the tap's and the drain's included.
    pub fn pours(&self) -> u64 {
        match &self.plan {
            AnyPlan::ThreeJugs { plan, .. } => plan.pours(),
            AnyPlan::Tap(plan) => plan.pours(),
            AnyPlan::Searched(plan) => plan.pours(),
        }
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        match &self.plan {
            AnyPlan::ThreeJugs { plan, .. } => plan.poured(),
            AnyPlan::Tap(plan) => plan.poured(),
            AnyPlan::Searched(plan) => plan.poured(),
        }
    }

    /// The number to beat, in what the puzzle minimizes: moves or litres.
    pub fn par(&self) -> u128 {
        self.puzzle.measure().cost(self.pours(), self.poured())
    }

    /// The amount measured, where the goal is a target.
    pub fn amount(&self) -> Option<u64> {
        match *self.puzzle.goal() {
            Goal::Amount(target) => Some(target),
            Goal::Closest(target) => self.end().iter().copied().filter(|&n| n <= target).max(),
            _ => None,
        }
    }

    /// Each jug's level after so many moves, where 0 is the start.
    pub fn levels_after(&self, pours: u64) -> Option<Levels> {
        let mut levels = Levels::new(self.puzzle.levels());
        self.set_levels(pours, &mut levels).map(|()| levels)
    }

    #[inline]
    fn set_levels(&self, pours: u64, levels: &mut [u64]) -> Option<()> {
        match &self.plan {
            AnyPlan::ThreeJugs { plan, order } => {
                zip(order, plan.levels_after(pours)?).for_each(|(&jug, level)| levels[jug] = level);
            }
            AnyPlan::Tap(plan) => levels.copy_from_slice(&plan.levels_after(pours)?),
            AnyPlan::Searched(plan) => levels.copy_from_slice(plan.levels_after(pours)?),
        }
        Some(())
    }

    /// Each jug's level after the last move.
    pub fn end(&self) -> Levels {
        self.levels_after(self.pours()).expect("a plan has an end")
    }

    /// The step at an index, counted from 0.
    pub fn step(&self, index: u64) -> Option<Step> {
        self.steps_in(index..self.pours()).next()
    }

    /// The steps in order. For an iterator that owns the solution, call `into_iter`.
    pub fn steps(&self) -> Steps<&Self> {
        self.steps_in(0..self.pours())
    }

    /// The steps at those of some indices that lie within the plan.
    pub fn steps_in(&self, indices: Range<u64>) -> Steps<&Self> {
        Steps::new(self, indices)
    }

    /// Where the water keeps going in a long plan from a formula: from a source to one jug, on to a
    /// second, and then back to the source or down the drain.
    pub(crate) fn cycle(&self) -> Option<[Place; 4]> {
        match &self.plan {
            AnyPlan::ThreeJugs { plan, order } => {
                let Strategy { lead, other, .. } = plan.strategy();
                let full = 3 - lead - other;
                Some([full, lead, other, full].map(|jug| Place::Jug(order[jug])))
            }
            AnyPlan::Tap(plan) => {
                let Strategy { lead, other, .. } = plan.strategy();
                Some([Place::Tap, Place::Jug(lead), Place::Jug(other), Place::Drain])
            }
            AnyPlan::Searched(_) => None,
        }
    }
}

impl IntoIterator for Solution {
    type Item = Step;
    type IntoIter = Steps;

    fn into_iter(self) -> Steps {
        let indices = 0..self.pours();
        Steps::new(self, indices)
    }
}

/// The steps of a solution that it owns or borrows. It skips any number in constant time.
#[derive(Clone, Debug)]
pub struct Steps<S = Solution> {
    solution: S,
    ahead: Range<u64>,
    /// Those before the next step.
    levels: Levels,
}

impl<S: Borrow<Solution>> Steps<S> {
    fn new(solution: S, indices: Range<u64>) -> Self {
        let plan = solution.borrow();
        let ahead = indices.start..indices.end.min(plan.pours());
        let levels = plan.levels_after(ahead.start).unwrap_or_else(|| plan.end());
        Self { solution, ahead, levels }
    }
}

impl<S: Borrow<Solution>> Iterator for Steps<S> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let index = self.ahead.next()?;
        let before = self.levels;
        self.solution.borrow().set_levels(index + 1, &mut self.levels)?;
        Some(Step::between(&before, self.levels))
    }

    fn nth(&mut self, n: usize) -> Option<Step> {
        self.ahead.start = self.ahead.start.saturating_add(n as u64);
        self.solution.borrow().set_levels(self.ahead.start, &mut self.levels)?;
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ahead.size_hint()
    }
}
