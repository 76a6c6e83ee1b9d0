use std::io;
use std::iter::zip;
use std::ops::Range;

use crate::{Action, Goal, Levels, MAX_JUGS, Move, Place, Puzzle, Step};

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
    puzzle: Puzzle,
    plan: Plan,
}

#[derive(Clone, Debug)]
pub(super) enum Plan {
    /// `order` gives the puzzle's number for each of the plan's jugs.
    ThreeJugs {
        plan: jugs::Plan<3>,
        order: [usize; 3],
    },
    Tap(jugs::Plan<2>),
    Searched(jugs_core::Plan),
}

impl Solution {
    pub(super) fn new(puzzle: Puzzle, plan: Plan) -> Self {
        Self { puzzle, plan }
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of moves, the tap's and the drain's included.
    pub fn pours(&self) -> u64 {
        match &self.plan {
            Plan::ThreeJugs { plan, .. } => plan.pours(),
            Plan::Tap(plan) => plan.pours(),
            Plan::Searched(plan) => plan.pours(),
        }
    }

    /// The litres that all the moves pour together.
    pub fn poured(&self) -> u128 {
        match &self.plan {
            Plan::ThreeJugs { plan, .. } => plan.answer().poured,
            Plan::Tap(plan) => plan.poured(),
            Plan::Searched(plan) => plan.poured(),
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
    #[inline]
    pub fn levels_after(&self, pours: u64) -> Option<Levels> {
        let mut levels = Levels::new(self.puzzle.levels());
        self.write_levels(pours, &mut levels).map(|()| levels)
    }

    #[inline(always)]
    fn write_levels(&self, pours: u64, levels: &mut [u64]) -> Option<()> {
        match &self.plan {
            Plan::ThreeJugs { plan, order } => {
                zip(order, plan.levels_after(pours)?).for_each(|(&jug, level)| levels[jug] = level);
            }
            Plan::Tap(plan) => levels[..2].copy_from_slice(&plan.levels_after(pours)?),
            Plan::Searched(plan) => {
                zip(levels, plan.levels_after(pours)?).for_each(|(place, &level)| *place = level);
            }
        }
        Some(())
    }

    /// Each jug's level after the last move.
    pub fn end(&self) -> Levels {
        self.levels_after(self.pours()).expect("a plan has an end")
    }

    /// The step at an index, counted from 0.
    pub fn step(&self, index: u64) -> Option<Step> {
        self.steps_in(index..index.checked_add(1)?).next()
    }

    /// The steps in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.steps_in(0..self.pours())
    }

    /// The steps at those of some indices that lie within the plan.
    #[inline]
    pub fn steps_in(&self, indices: Range<u64>) -> impl Iterator<Item = Step> {
        let mut before = self.levels_after(indices.start);
        indices.map_while(move |index| {
            let (before, levels) = (before.as_mut()?, self.levels_after(index + 1)?);
            let pour = Move::between(before, &levels);
            *before = levels;
            Some(Step { pour, levels })
        })
    }

    /// Like [`Self::steps_in`], for printing millions: it lends the levels, and copies none.
    #[inline(always)]
    pub(crate) fn each_step(
        &self,
        indices: Range<u64>,
        mut visit: impl FnMut(u64, Move, &[u64]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (jugs, mut room) = (self.puzzle.sizes().len(), [[0; MAX_JUGS]; 2]);
        let [mut before, mut after] = room.each_mut();
        self.write_levels(indices.start, before);
        for index in indices {
            let Some(()) = self.write_levels(index + 1, after) else { break };
            visit(index, Move::between(&before[..jugs], &after[..jugs]), &after[..jugs])?;
            (before, after) = (after, before);
        }
        Ok(())
    }

    /// The three moves that a long plan from a formula keeps making: one jug is refilled, passes
    /// its water on to a second, and that gives it back.
    pub(crate) fn cycle(&self) -> Option<[Action; 3]> {
        let [source, first, second, sink] = match &self.plan {
            Plan::ThreeJugs { plan, order } => {
                let jugs::Strategy { lead: first, other: second, .. } = plan.strategy();
                let store = 3 - first - second;
                [store, first, second, store].map(|jug| Place::Jug(order[jug]))
            }
            Plan::Tap(_) => {
                // The loop starts within two moves, and every second move of it is between the jugs.
                let mut moves = self.steps_in(2..4).map(|step| step.pour);
                let between = moves.find(|it| it.from != Place::Tap && it.to != Place::Drain)?;
                [Place::Tap, between.from, between.to, Place::Drain]
            }
            Plan::Searched(_) => return None,
        };
        Some(
            [(source, first), (first, second), (second, sink)]
                .map(|(from, to)| Action { from, to }),
        )
    }
}
