//! Any pouring puzzle in, the best answer out, as numbers, text, JSON or a picture.
//!
//! ```
//! use jugs_kit::{Goal, Puzzle};
//!
//! // The puzzle from Die Hard with a Vengeance.
//! let answer = jugs_kit::solve(&Puzzle::with_tap(&[3, 5], Goal::Amount(4))?)?;
//! let solution = answer.solution().expect("these jugs can measure 4");
//! assert_eq!((solution.pours(), solution.poured()), (6, 19));
//!
//! println!("{answer}");
//! assert!(serde_json::to_string(&answer)?.contains(r#""pours":6"#));
//! assert!(answer.slide().to_string().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | solve a [`Puzzle`] | [`solve`], which chooses between table, formula and search. The puzzle's own `solve` and `hint` always search |
//! | see all of it | [`best_plans`], [`amounts`] and [`Answer::graph`] |
//! | grade a plan that someone wrote | [`Answer::grade`], and [`prompt`] to ask a language model for one |
//! | play, with hints | [`Game`], and [`level`] for endless levels |
//! | make puzzles | [`puzzles`], from an [`Order`] |
//! | read what people type and save | [`read`] |

mod action;
#[doc(hidden)]
pub mod english;
mod game;
mod grade;
mod graph;
mod json;
mod marks;
pub mod read;
mod solve;
mod svg;
mod text;

pub use action::Action;
pub use game::{Game, Outlook, Status};
pub use grade::{Attempt, Grade, Unreadable, Verdict, grade};
pub use graph::Graph;
pub use json::{Json, Request};
pub use jugs::MAX_SIZE;
pub use jugs_cases::{
    Exercise, Level, Order, OrderError, OrderProgress, Part, level, puzzles, puzzles_watched,
};
pub use jugs_core::{
    Error, Goal, Levels, MAX_JUGS, Measure, Move, Place, Puzzle, Reached, Rule, Step, Unit,
    Watcher, unwatched,
};
pub use marks::GoalMark;
#[doc(hidden)]
pub use solve::Searched;
pub use solve::{
    Amounts, Answer, BestPlans, Impossible, PlanCount, Reason, Solution, Steps, amounts,
    best_plans, solve, solve_watched,
};
pub use svg::Svg;
pub use text::{Names, Statement, Text, prompt};

type Result<T = (), E = Error> = std::result::Result<T, E>;
