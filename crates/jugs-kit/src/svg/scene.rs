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
    Path(Path<'a>),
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
        if let Some(solution) = answer.solution() {
            return Self::of_solution(solution, solution.pours());
        }
        let puzzle = answer.puzzle();
        Self { puzzle: puzzle.clone(), states: States::Reachable(Reachable::of(puzzle)) }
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

impl Reachable {
    fn of(puzzle: &Puzzle) -> Self {
        let limited = puzzle.clone().max_states(MOST_STATES);
        let within = |depth: Option<u64>| {
            let mut explored = limited.explore(depth.unwrap_or(u64::MAX)).ok()?;
            let states = explored.states().filter(|state| state != puzzle.levels()).collect();
            Some(Self { states, within: depth })
        };
        let depths = [None, Some(100), Some(10), Some(4), Some(2), Some(1)];
        depths.into_iter().find_map(within).unwrap_or(Self { states: Vec::new(), within: Some(0) })
    }
}
