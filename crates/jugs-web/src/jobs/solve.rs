use std::cell::RefCell;

use jugs_kit::{Answer, Move, Puzzle, Solution, solve_watched};
use serde::{Deserialize, Serialize};

use super::{Watcher, refusal};

/// How many moves of a plan are listed at a time.
const LISTED: u64 = 12;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct SolveReply {
    pub puzzle: Puzzle,
    /// How far into the plan it shows.
    pub moves: u64,
    pub headline: String,
    /// The plan's length, if there is a plan.
    pub pours: Option<u64>,
    /// What it measures, where the goal is a target.
    pub amount: Option<u64>,
    pub arithmetic: Option<String>,
    pub tips: Vec<Tip>,
    /// The part of the plan that is in view.
    pub rows: Vec<Row>,
    pub diagram: Option<String>,
    pub slide: String,
}

/// A puzzle that may have been meant, where this one has no solution, and the words of its link.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Tip {
    pub puzzle: Puzzle,
    pub words: String,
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

/// Solves a puzzle, and shows its plan after so many moves.
pub fn run(puzzle: &Puzzle, moves: u64, watch: Watcher) -> Result<SolveReply, String> {
    let answer = match LAST.take().filter(|answer| answer.puzzle() == puzzle) {
        Some(answer) => answer,
        None => solve_watched(puzzle, watch).map_err(refusal)?,
    };
    let reply = reply(&answer, moves);
    LAST.set(Some(answer));
    Ok(reply)
}

fn reply(answer: &Answer, moves: u64) -> SolveReply {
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
    let tip = |puzzle, words: &str| Tip { puzzle, words: words.into() };
    let with_a_tap = answer.with_a_tap().map(|it| tip(it.puzzle().clone(), "Solve it with a tap"));
    let as_a_total = answer.as_a_total().map(|it| tip(it, "Solve it for a total"));
    SolveReply {
        puzzle: answer.puzzle().clone(),
        moves,
        headline: answer.headline(),
        pours: solution.map(Solution::pours),
        amount: solution.and_then(Solution::amount),
        arithmetic: solution.and_then(Solution::arithmetic),
        tips: with_a_tap.into_iter().chain(as_a_total).collect(),
        rows: rows.unwrap_or_default(),
        diagram: diagram.map(|svg| svg.to_string()),
        slide: answer.slide().to_string(),
    }
}
