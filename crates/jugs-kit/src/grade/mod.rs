//! Grades a plan that a person or a program wrote.
//!
//! An `attempt` is a `text`, a `list`, or an answer that `jugs` has `printed`. `words` and `grammar`
//! read its plan as claims, and `replay` checks each claim against the rules.

mod attempt;
mod grammar;
mod list;
mod printed;
mod replay;
mod text;
mod words;

use std::fmt;

pub use attempt::Attempt;
use replay::Replay;
use serde::Serialize;

use crate::read::escaped;
use crate::{Action, Answer, Error, Levels, Puzzle, solve};

/// Replays moves from a puzzle's start, and compares them with the best solution.
///
/// A move that pours nothing is wasted, not illegal. It is the last levels that must meet the goal.
/// To grade a plan in words, call [`Answer::grade`].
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
    let claims: Vec<_> = moves.into_iter().map(Claim::Move).collect();
    Ok(Replay::grade(&claims, &solve(puzzle)?))
}

impl Answer {
    /// Grades a reply to this answer's puzzle, which it reads as [`Attempt::read`] does. The puzzle
    /// is not solved again, so keep the answer to grade many.
    ///
    /// ```
    /// use jugs_kit::{Goal, Puzzle};
    ///
    /// let answer = jugs_kit::solve(&Puzzle::with_tap(&[3, 5], Goal::Amount(2))?)?;
    /// assert_eq!(answer.grade("(0, 0) → (0, 5) → (3, 2)").score, 1.0);
    /// assert_eq!(answer.grade("fill A, empty A, fill B, B → A").score, 0.5);
    /// # Ok::<(), jugs_kit::Error>(())
    /// ```
    pub fn grade(&self, reply: &str) -> Grade {
        Attempt::read(reply, self.puzzle()).grade(self)
    }
}

/// What a plan is worth. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// How it turned out.
    pub verdict: Verdict,
    /// Its legal moves, wasted ones included. `None` if it is unreadable or says "no solution".
    pub pours: Option<u64>,
    /// The litres that those pour.
    pub poured: Option<u128>,
    /// The best solution's moves, or its litres if the puzzle minimizes those. `None` if there is
    /// no solution.
    pub par: Option<u128>,
    /// A reward: 1 if it is optimal, par over its cost if it is solved, and else 0.
    pub score: f64,
    /// Each jug's level after its last legal move. `None` if it is unreadable.
    pub levels: Option<Levels>,
    /// The reason for the verdict, in words.
    pub detail: String,
}

impl Grade {
    /// Whether the verdict is [`Verdict::Optimal`] or [`Verdict::Solved`].
    pub fn is_success(&self) -> bool {
        matches!(self.verdict, Verdict::Optimal | Verdict::Solved)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.verdict.name(), self.detail)
    }
}

/// How a plan turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It solves the puzzle at par, or rightly says that there is no solution.
    Optimal,
    /// It solves the puzzle, above par.
    Solved,
    /// Its moves are legal and miss the goal, or it wrongly says that there is no solution.
    Unsolved,
    /// A move breaks a rule, or something that the plan states is false.
    Illegal,
    /// Some of it is not a move, or it is cut off, empty or missing.
    Unreadable,
}

impl Verdict {
    /// Every verdict, from the best to the worst.
    pub const ALL: [Self; 5] =
        [Self::Optimal, Self::Solved, Self::Unsolved, Self::Illegal, Self::Unreadable];

    /// Its name in lower case, as JSON has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unsolved => "unsolved",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        }
    }
}

type Result<T, E = Unreadable> = std::result::Result<T, E>;

/// Why some text cannot be read as a move or as a plan.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(String);

impl Unreadable {
    fn not_a_move(text: &str) -> Self {
        Self(format!(r#""{}" is not a move such as "pour A into B""#, escaped(text, 80)))
    }

    fn cut_off(part: &str) -> Self {
        Self(format!("the {part} is cut off"))
    }

    fn no_plan() -> Self {
        Self("the plan is empty or missing".into())
    }
}

/// What a reply comes to.
#[derive(Clone, Debug)]
enum Reading {
    Plan(Vec<Claim>),
    NoSolution,
    /// It begins as an answer from `jugs` does, and can be read only beside the real answer.
    Printed(String),
}

/// One thing that a plan states.
#[derive(Clone, Debug)]
enum Claim {
    /// This move is made next.
    Move(Action),
    /// The last move pours so many litres.
    Pours(u64),
    /// A jug is now at this level.
    Holds { jug: usize, level: u64 },
    /// The jugs are now at these levels. In a plan without moves, one move leads to them,
    /// unless they may repeat the state before.
    State { levels: Vec<u64>, may_repeat: bool },
}

/// The move that some text names, if it says no more than that.
pub(crate) fn one_move(text: &str, puzzle: Option<&Puzzle>) -> Result<Action> {
    match grammar::claims(text, puzzle)?[..] {
        [Claim::Move(action)] => Ok(action),
        _ => Err(Unreadable::not_a_move(text)),
    }
}
