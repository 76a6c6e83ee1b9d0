//! What a picture shows, wherever it came from.

use crate::marks::marked;
use crate::{Answer, Game, Goal, Levels, Puzzle, Solution};

/// More reachable states than this would merge into lines.
const MOST_STATES: u64 = 800;

pub struct Scene<'a> {
    /// It has the goal to mark.
    pub puzzle: Puzzle,
    pub states: States<'a>,
}

pub enum States<'a> {
    /// Those of a plan or a game.
    Path(Path<'a>),
    /// Those of a puzzle with no solution.
    Reachable(Reachable),
}

/// The states that some moves lead through.
pub struct Path<'a> {
    pub moves: u64,
    levels_after: Box<dyn Fn(u64) -> Levels + 'a>,
}

/// The states that can be reached, but for the start.
pub struct Reachable {
    pub states: Vec<Vec<u64>>,
    /// If there are too many, these are the ones within so many moves.
    pub within: Option<u64>,
}

impl<'a> Scene<'a> {
    pub fn of_answer(answer: &'a Answer) -> Self {
        match answer.solution() {
            Some(solution) => Self::of_solution(solution, solution.pours()),
            None => Self {
                puzzle: answer.puzzle().clone(),
                states: States::Reachable(reachable(answer.puzzle())),
            },
        }
    }

    pub fn of_solution(solution: &'a Solution, moves: u64) -> Self {
        let puzzle = marked(solution.puzzle(), solution.amount());
        let levels_after = Box::new(|moves| solution.levels_after(moves).expect("within the plan"));
        Self { puzzle, states: States::Path(Path { moves, levels_after }) }
    }

    pub fn of_game(game: &'a Game) -> Self {
        let is_closest = matches!(game.puzzle().goal(), Goal::Closest(_));
        let amount = is_closest.then(|| game.answer().ok()?.solution()?.amount()).flatten();
        let levels_after = Box::new(|moves| game.levels_after(moves));
        let path = Path { moves: game.history().len() as u64, levels_after };
        Self { puzzle: marked(game.puzzle(), amount), states: States::Path(path) }
    }
}

impl Path<'_> {
    pub fn levels_after(&self, moves: u64) -> Levels {
        (self.levels_after)(moves)
    }
}

fn reachable(puzzle: &Puzzle) -> Reachable {
    let limited = puzzle.clone().max_states(MOST_STATES);
    for within in [None, Some(100), Some(10), Some(4), Some(2), Some(1)] {
        if let Ok(mut explored) = limited.explore(within.unwrap_or(u64::MAX)) {
            let states = explored.states().filter(|state| state != puzzle.levels()).collect();
            return Reachable { states, within };
        }
    }
    Reachable { states: Vec::new(), within: Some(0) }
}
