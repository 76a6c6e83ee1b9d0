//! Judges a plan that a person or a program wrote.

mod attempt;
mod phrase;
mod report;

pub use attempt::{Attempt, Unreadable};
use attempt::{Claim, Written};
pub use report::Tally;

use crate::{Action, Answer, Error, Levels, Measure, Names, Puzzle, Rule, Solution, solve};

/// Replays moves from a puzzle's start, and compares them with the best solution.
///
/// A move that pours nothing is wasted, not illegal. It is the last levels that must meet the goal.
/// To grade a plan in words, see [`Attempt`].
///
/// ```
/// use jugs_kit::{Goal, Puzzle, Verdict};
///
/// let puzzle = Puzzle::with_tap(&[3, 5], Goal::Amount(2))?;
/// let moves = ["fill B".parse()?, "fill B".parse()?, "pour B A".parse()?];
/// assert_eq!(jugs_kit::grade(&puzzle, moves)?.verdict, Verdict::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn grade(puzzle: &Puzzle, moves: impl IntoIterator<Item = Action>) -> Result<Grade, Error> {
    replay(&solve(puzzle)?, moves.into_iter().map(|action| Written { action, litres: None }))
}

/// What a plan is worth. It displays as a sentence, and serializes as [JSON](Self::json).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// The verdict.
    pub verdict: Verdict,
    /// What the plan's legal moves came to; `None` if it was unreadable or said "no solution".
    pub played: Option<Played>,
    /// The best solution's moves, or its litres if the puzzle minimizes those. `None` if there is
    /// no solution.
    pub par: Option<u128>,
    measure: Measure,
    names: Names,
}

/// Some moves, summed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// How many there were, wasted ones included.
    pub pours: u64,
    /// The litres that they poured.
    pub poured: u128,
    /// Each jug's level after them.
    pub levels: Levels,
}

/// How a plan turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It solves the puzzle at par, or rightly says that there is no solution.
    Optimal,
    /// It solves the puzzle, above par.
    Solved,
    /// Its moves are legal and miss the goal, or it wrongly says that there is no solution.
    Unsolved,
    /// The move after those that were [played](Grade::played) cannot be made.
    Illegal {
        /// The move.
        action: Action,
        /// What is wrong with it.
        why: Breach,
    },
    /// Some of it is not a move.
    Unreadable(Unreadable),
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// It breaks a rule.
    Rule(Rule),
    /// The plan says how much it pours, but jugs have no marks, and this much flows.
    Flows(u64),
}

impl Grade {
    fn new(answer: &Answer, verdict: Verdict, played: Option<Played>) -> Self {
        let (puzzle, par) = (answer.puzzle(), answer.solution().map(Solution::par));
        Self { verdict, played, par, measure: puzzle.measure(), names: Names::of(puzzle) }
    }

    /// Whether the verdict is [`Verdict::Optimal`] or [`Verdict::Solved`].
    pub fn is_success(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }
}

impl Played {
    fn score(&self, measure: Measure) -> u128 {
        measure.cost(self.pours, self.poured)
    }
}

impl Attempt {
    /// Grades the plan against the answer to its puzzle.
    pub fn grade(self, answer: &Answer) -> Result<Grade, Error> {
        let verdict = match self.0 {
            Ok(Claim::Moves(moves)) => return replay(answer, moves),
            Ok(Claim::NoSolution) if answer.solution().is_none() => Verdict::Optimal,
            Ok(Claim::NoSolution) => Verdict::Unsolved,
            Err(unreadable) => Verdict::Unreadable(unreadable),
        };
        Ok(Grade::new(answer, verdict, None))
    }
}

fn replay(answer: &Answer, moves: impl IntoIterator<Item = Written>) -> Result<Grade, Error> {
    let mut now = answer.puzzle().clone();
    let mut played = Played { pours: 0, poured: 0, levels: Levels::new(now.levels()) };
    for Written { action, litres } in moves {
        let flow = match now.pour(action.from, action.to) {
            Ok(pour) => Ok(pour.litres),
            Err(Error::IllegalMove { rule: Rule::SourceEmpty | Rule::DestinationFull, .. }) => {
                Ok(0)
            }
            Err(Error::IllegalMove { rule, .. }) => Err(Breach::Rule(rule)),
            Err(error) => return Err(error),
        };
        let as_said = |flows| litres.is_none_or(|litres| litres == flows);
        match flow.and_then(|flows| as_said(flows).then_some(flows).ok_or(Breach::Flows(flows))) {
            Ok(flows) => played.poured += u128::from(flows),
            Err(why) => {
                return Ok(Grade::new(answer, Verdict::Illegal { action, why }, Some(played)));
            }
        }
        played.pours += 1;
        played.levels = Levels::new(now.levels());
    }
    let verdict = match answer.solution() {
        _ if !answer.is_met_by(&now) => Verdict::Unsolved,
        Some(best) if played.score(now.measure()) > best.par() => Verdict::Solved,
        _ => Verdict::Optimal,
    };
    Ok(Grade::new(answer, verdict, Some(played)))
}
