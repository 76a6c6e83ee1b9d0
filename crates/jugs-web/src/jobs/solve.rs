use std::cell::RefCell;
use std::rc::Rc;

use jugs_kit::{Answer, Move, Puzzle, Solution, Watcher, solve_watched};
use serde::{Deserialize, Serialize};

use super::{AnyJob, Job, limited, refusal};

/// How many moves of a plan are listed at a time.
const LISTED: u64 = 12;

/// Solves a puzzle, and shows its plan after so many moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SolveJob {
    pub puzzle: Rc<Puzzle>,
    pub moves: u64,
    /// The puzzle to try as a tip, if this one has no solution.
    pub with_a_tap: Option<Rc<Puzzle>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SolveReply {
    pub headline: String,
    /// The plan's length, if there is a plan.
    pub pours: Option<u64>,
    /// What it measures, where the goal is a target.
    pub amount: Option<u64>,
    pub arithmetic: Option<String>,
    /// Puzzles that may have been meant, where this one has no solution.
    pub with_a_tap: Option<Rc<Puzzle>>,
    pub as_a_total: Option<Rc<Puzzle>>,
    /// The part of the plan that is in view.
    pub rows: Vec<Row>,
    pub diagram: Option<String>,
    pub slide: String,
}

/// A row of a plan's table: the start, or a step.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub number: u64,
    pub made: Option<Move>,
    pub levels: Vec<u64>,
}

impl Row {
    fn of(solution: &Solution, number: u64) -> Option<Self> {
        let made = number.checked_sub(1).and_then(|index| Some(solution.step(index)?.pour));
        Some(Self { number, made, levels: solution.levels_after(number)?.to_vec() })
    }
}

thread_local! {
    /// Stepping through a plan does not search for it again.
    static LAST: RefCell<Option<Answer>> = const { RefCell::new(None) };
}

impl Job for SolveJob {
    type Reply = SolveReply;

    fn into_any(self) -> AnyJob {
        AnyJob::Solve(self)
    }

    fn run(self, watch: Watcher) -> Result<SolveReply, String> {
        let puzzle = limited(Rc::unwrap_or_clone(self.puzzle));
        let answer = match LAST.take().filter(|answer| *answer.puzzle() == puzzle) {
            Some(answer) => answer,
            None => solve_watched(&puzzle, watch).map_err(refusal)?,
        };
        let reply = reply(&answer, self.moves, self.with_a_tap);
        LAST.set(Some(answer));
        Ok(reply)
    }
}

fn reply(answer: &Answer, moves: u64, with_a_tap: Option<Rc<Puzzle>>) -> SolveReply {
    let solution = answer.solution();
    let rows = solution.map(|solution| {
        let first = moves.saturating_sub(LISTED / 2).min(solution.pours().saturating_sub(LISTED));
        (first..=first + LISTED).map_while(|number| Row::of(solution, number)).collect()
    });
    // Before the first step, the diagram has the whole plan.
    let diagram = match solution {
        Some(solution) if moves > 0 => solution.diagram_after(moves),
        _ => answer.diagram(),
    };
    SolveReply {
        headline: answer.headline(),
        pours: solution.map(Solution::pours),
        amount: solution.and_then(Solution::amount),
        arithmetic: solution.and_then(Solution::arithmetic),
        with_a_tap: with_a_tap.filter(|nearby| answer.tip(nearby).is_some()),
        as_a_total: answer.as_a_total().map(Rc::new),
        rows: rows.unwrap_or_default(),
        diagram: diagram.map(|svg| svg.to_string()),
        slide: answer.slide().to_string(),
    }
}
