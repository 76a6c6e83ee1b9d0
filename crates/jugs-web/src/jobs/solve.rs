use std::cell::RefCell;

use jugs_kit::{Action, Answer, GoalMark, Puzzle, Solution, Statement, solve_watched};
use serde::{Deserialize, Serialize};

use super::{Job, Report, limited, refusal, watcher};

/// How many moves of a plan are listed at a time.
const LISTED: u64 = 12;

/// Solves a puzzle, and shows its plan after so many moves.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub puzzle: Puzzle,
    pub moves: u64,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub given: String,
    pub goal: String,
    pub headline: String,
    /// The plan's length, if there is a plan.
    pub pours: Option<u64>,
    /// A puzzle that a tap would make solvable.
    pub with_a_tap: Option<Puzzle>,
    /// The part of the plan that is in view.
    pub rows: Vec<Row>,
    pub marks: Vec<GoalMark>,
    pub diagram: Option<String>,
    pub slide: String,
}

/// The levels after some moves, and the last of those.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub moves: u64,
    pub action: Option<Action>,
    pub litres: u64,
    pub levels: Vec<u64>,
}

impl Row {
    pub fn of(solution: &Solution, moves: u64) -> Option<Self> {
        let pour = moves.checked_sub(1).and_then(|index| Some(solution.step(index)?.pour));
        Some(Self {
            moves,
            action: pour.map(Action::from),
            litres: pour.map_or(0, |pour| pour.litres),
            levels: solution.levels_after(moves)?.to_vec(),
        })
    }
}

thread_local! {
    /// Stepping through a plan does not search for it again.
    static LAST: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

impl Job for Solve {
    const NAME: &str = "solve";
    type Reply = Shown;

    fn run(self, report: Report<'_>) -> Result<Shown, String> {
        let puzzle = limited(self.puzzle);
        let answer = match LAST.take().filter(|answer| *answer.puzzle() == puzzle) {
            Some(answer) => answer,
            None => solve_watched(&puzzle, watcher(report)).map_err(refusal)?,
        };
        let shown = show(&answer, self.moves);
        LAST.set(Some(answer));
        Ok(shown)
    }
}

fn show(answer: &Answer, moves: u64) -> Shown {
    let (puzzle, solution) = (answer.puzzle(), answer.solution());
    let rows = solution.map(|solution| {
        let first = moves.saturating_sub(LISTED / 2).min(solution.pours().saturating_sub(LISTED));
        (first..=first + LISTED).map_while(|moves| Row::of(solution, moves)).collect()
    });
    let levels = solution.and_then(|solution| solution.levels_after(moves));
    // Before the first step, the diagram has the whole plan.
    let diagram = match solution {
        Some(solution) if moves > 0 => solution.diagram_after(moves),
        _ => answer.diagram(),
    };
    let Statement { given, goal, .. } = Statement::of(puzzle);
    Shown {
        given,
        goal,
        headline: answer.headline(),
        pours: solution.map(Solution::pours),
        with_a_tap: answer.with_a_tap().map(|solution| solution.puzzle().clone()),
        rows: rows.unwrap_or_default(),
        marks: answer.marks(levels.as_deref().unwrap_or(puzzle.levels())),
        diagram: diagram.map(|svg| svg.to_string()),
        slide: answer.slide().to_string(),
    }
}
