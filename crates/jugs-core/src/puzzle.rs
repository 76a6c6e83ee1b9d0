use std::iter::zip;
use std::ops::ControlFlow;

use crate::avoided::Avoided;
use crate::rules::Rules;
use crate::search::{Search, unwatched};
use crate::space::Packing;
use crate::{
    Error, Explored, Forced, Goal, Levels, MAX_JUGS, Measure, Move, Outcome, Place, Plan, Reached,
    Result, Rule, Unit,
};

/// Jugs, their present levels and a goal.
///
/// **With `jugs-kit`, call `jugs_kit::solve(&puzzle)`, and take hints from a `jugs_kit::Game`.** They
/// use the tables and formulas where those apply. This type's own `solve` and `hint` always search.
///
/// ```
/// use jugs_core::{Goal, Measure, Place::Jug, Puzzle};
///
/// let goal = Goal::Levels(vec![Some(4), None, None]);
/// let mut puzzle = Puzzle::new(&[8, 5, 3], goal)?.minimize(Measure::Litres);
/// puzzle.pour(Jug(0), Jug(2))?;
/// while let Some(hint) = puzzle.hint()? {
///     puzzle.pour(hint.from, hint.to)?;
/// }
/// assert!(puzzle.is_solved());
/// # Ok::<(), jugs_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Puzzle {
    sizes: Levels,
    levels: Levels,
    avoided: Avoided,
    tap: bool,
    drain: bool,
    goal: Goal,
    /// It is fixed at the start, since the tap and the drain change the water.
    half: Option<u64>,
    measure: Measure,
    unit: Unit,
    max_states: Option<u64>,
    pub(crate) forced: Forced,
}

impl Puzzle {
    /// The default limit on a search's states, which keeps it under 1 GB. It is 10,000,000 for
    /// jugs so large that their levels need two 64-bit words, and 5,000,000 if they need more.
    pub const DEFAULT_MAX_STATES: u64 = 14_000_000;

    /// The highest that the limit goes, since states are numbered in 31 bits.
    pub const HIGHEST_MAX_STATES: u64 = 2_000_000_000;

    /// A puzzle in which the (first) largest jug starts full, and no water is added or lost.
    pub fn new(sizes: &[u64], goal: Goal) -> Result<Self> {
        Self::usual(sizes, false, goal)
    }

    /// A puzzle in which all jugs start empty, beside a tap and a drain.
    pub fn with_tap(sizes: &[u64], goal: Goal) -> Result<Self> {
        Self::usual(sizes, true, goal)
    }

    /// [`Self::with_tap`] if there is a tap, and else [`Self::new`].
    pub fn usual(sizes: &[u64], tap: bool, goal: Goal) -> Result<Self> {
        if !(1..=MAX_JUGS).contains(&sizes.len()) {
            return Err(Error::JugCount(sizes.len()));
        }
        if sizes.contains(&0) {
            return Err(Error::ZeroJug);
        }
        let largest = (0..sizes.len()).rev().max_by_key(|&jug| sizes[jug]).unwrap_or(0);
        let mut levels = Levels::new(&[0; MAX_JUGS][..sizes.len()]);
        levels[largest] = if tap { 0 } else { sizes[largest] };
        let puzzle = Self {
            sizes: Levels::new(sizes),
            levels,
            avoided: Avoided::default(),
            tap,
            drain: tap,
            goal: Goal::Halves,
            half: None,
            measure: Measure::default(),
            unit: Unit::default(),
            max_states: None,
            forced: Forced::default(),
        };
        puzzle.with_goal(goal)
    }

    /// Fill (UVa 10603): the last jug is full; get closest to the target by the fewest litres.
    pub fn fill(jugs: [u64; 3], target: u64) -> Result<Self> {
        let puzzle = Self::new(&jugs, Goal::Closest(target))?.minimize(Measure::Litres);
        puzzle.start(&[0, 0, jugs[2]])
    }

    /// Split (HDU 1495): the first vessel is full; halve it by the fewest moves.
    pub fn split(vessels: [u64; 3]) -> Result<Self> {
        Self::new(&vessels, Goal::Halves)?.start(&[vessels[0], 0, 0])
    }

    /// Asks for this goal instead.
    pub fn with_goal(self, goal: Goal) -> Result<Self> {
        match &goal {
            Goal::Levels(levels) => check_count("goal", levels.len(), self.sizes.len())?,
            Goal::Amount(_) | Goal::Closest(_) | Goal::Halves | Goal::Total(_) => {}
        }
        Ok(Self { half: goal.half_of(self.levels()), goal, ..self })
    }

    /// Starts from these levels instead.
    pub fn start(self, levels: &[u64]) -> Result<Self> {
        Ok(Self { half: self.goal.half_of(levels), ..self.resume(levels)? })
    }

    /// Goes on from these levels, as if moves had led there: halves stay those of the start.
    pub fn resume(self, levels: &[u64]) -> Result<Self> {
        check_levels("start", levels, self.sizes())?;
        Ok(Self { levels: Levels::new(levels), ..self })
    }

    /// Says whether a jug may be filled from a tap. The levels and the drain stay as they are.
    pub fn tap(self, tap: bool) -> Self {
        Self { tap, ..self }
    }

    /// Says whether a jug may be emptied down a drain. By default, that goes with the tap.
    pub fn drain(self, drain: bool) -> Self {
        Self { drain, ..self }
    }

    /// Names what the numbers count.
    pub fn in_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// Adds a state that no move may enter. Starting in it is allowed.
    pub fn avoid(mut self, levels: &[u64]) -> Result<Self> {
        check_levels("avoided state", levels, self.sizes())?;
        self.avoided.insert(levels);
        Ok(self)
    }

    /// Sets what a plan keeps least.
    pub fn minimize(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }

    /// Sets how many states a search may reach before it ends in [`Error::TooManyStates`].
    pub fn max_states(self, limit: u64) -> Self {
        Self { max_states: Some(limit.min(Self::HIGHEST_MAX_STATES)), ..self }
    }

    #[doc(hidden)]
    pub fn force(self, forced: Forced) -> Self {
        Self { forced, ..self }
    }

    /// Each jug's size.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// Each jug's present level.
    pub fn levels(&self) -> &[u64] {
        &self.levels
    }

    /// When the puzzle is solved.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// For [`Goal::Halves`], the level that two jugs must come to, if the water at the start has a half.
    pub fn half(&self) -> Option<u64> {
        self.half
    }

    /// What the numbers count.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// What a plan keeps least.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// The states that no move may enter, each once, in the order given.
    pub fn avoided(&self) -> &[Vec<u64>] {
        self.avoided.list()
    }

    /// Whether a jug may be filled from a tap.
    pub fn has_tap(&self) -> bool {
        self.tap
    }

    /// Whether a jug may be emptied down a drain.
    pub fn has_drain(&self) -> bool {
        self.drain
    }

    /// Whether the present levels meet the goal. For [`Goal::Closest`] that takes the amount itself.
    pub fn is_solved(&self) -> bool {
        self.goal.miss(self.half, self.levels().iter().copied()) == Some(0)
    }

    /// The legal moves from the present levels: by source and then by destination, with the tap and
    /// the drain after the jugs.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = self.rules().moves(self.levels());
        moves.retain(|&pour| !self.avoided.bars(self.levels(), pour));
        moves
    }

    /// Makes a move, if it is legal.
    pub fn pour(&mut self, from: Place, to: Place) -> Result<Move> {
        let illegal = |rule| Error::IllegalMove { from, to, rule };
        let pour = self.rules().check(self.levels(), from, to).map_err(illegal)?;
        if self.avoided.bars(self.levels(), pour) {
            return Err(illegal(Rule::Avoided));
        }
        pour.apply(&mut self.levels);
        Ok(pour)
    }

    /// The plan that these moves make from the present levels, if they are legal.
    pub fn plan_of(&self, moves: &[Move]) -> Result<Plan> {
        let mut now = self.clone();
        let mut levels = self.levels().to_vec();
        for pour in moves {
            now.pour(pour.from, pour.to)?;
            levels.extend(now.levels());
        }
        Ok(Plan::new(self.sizes().len(), levels))
    }

    /// The best next move, or `None` if the puzzle is solved or cannot be. It always searches:
    /// `jugs_kit::Game::hint` is quicker, and has no limit where a formula applies.
    pub fn hint(&self) -> Result<Option<Move>> {
        Ok(self.solve()?.and_then(|plan| Some(plan.step(0)?.pour)))
    }

    /// The best plan from the present levels, or `None` if there is no solution. It always searches:
    /// `jugs_kit::solve` is quicker, has no limit where a formula applies, and gives reasons.
    ///
    /// Where plans tie on both measures, the first move in which they differ decides: the one that
    /// [`Self::moves`] lists first wins.
    pub fn solve(&self) -> Result<Option<Plan>> {
        self.search(unwatched)?.best_plan()
    }

    /// Searches for the best plans. Every few milliseconds `watch` hears, on the caller's thread,
    /// how many states have been reached, and may end the search in [`Error::Stopped`].
    pub fn search(&self, mut watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<Outcome> {
        Search::run(self, &mut watch, Outcome::new)
    }

    /// Every amount that some jug can come to hold, in ascending order, each with the moves and litres
    /// of its best plan. One search of all the states finds them, with a watcher as in
    /// [`Self::search`]. It ignores the goal.
    ///
    /// ```
    /// use jugs_core::{Goal, Puzzle, Reached, unwatched};
    ///
    /// let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(0))?;
    /// let amounts = puzzle.amounts(unwatched)?;
    /// assert_eq!(amounts[4], Reached { amount: 4, pours: 6, poured: 19 });
    /// # Ok::<(), jugs_core::Error>(())
    /// ```
    pub fn amounts(&self, mut watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<Vec<Reached>> {
        Search::run(self, &mut watch, Search::amounts)
    }

    /// Finds all that lies within so many moves, in one search that ignores the goal and the measure.
    pub fn explore(&self, most_pours: u64) -> Result<Explored> {
        let puzzle = self.clone().minimize(Measure::Pours);
        Search::run(&puzzle, &mut unwatched, |search, progress| {
            Explored::new(search, most_pours, progress)
        })
    }

    pub(crate) fn rules(&self) -> Rules<'_> {
        Rules { sizes: self.sizes(), tap: self.tap, drain: self.drain }
    }

    pub(crate) fn limit(&self) -> u64 {
        self.max_states.unwrap_or_else(|| match Packing::new(self.sizes()).words {
            1 => Self::DEFAULT_MAX_STATES,
            2 => 10_000_000,
            _ => 5_000_000,
        })
    }
}

fn check_count(list: &'static str, levels: usize, jugs: usize) -> Result {
    if levels == jugs { Ok(()) } else { Err(Error::LevelCount { list, levels, jugs }) }
}

fn check_levels(list: &'static str, levels: &[u64], sizes: &[u64]) -> Result {
    check_count(list, levels.len(), sizes.len())?;
    match zip(levels, sizes).find(|(level, size)| level > size) {
        Some((&level, &size)) => Err(Error::Overfull { list, level, size }),
        None => Ok(()),
    }
}
