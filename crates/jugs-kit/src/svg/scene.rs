//! What a picture shows, wherever it came from.

use crate::marks::marked;
use crate::{Answer, Game, Goal, Levels, Move, Puzzle, Solution};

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
        let puzzle = answer.puzzle();
        match answer.solution() {
            Some(solution) => Self::of_solution(solution, solution.pours()),
            None => Self::new(puzzle, None, States::Reachable(Reachable::of(puzzle))),
        }
    }

    pub fn of_solution(solution: &'a Solution, moves: u64) -> Self {
        let levels_after = Box::new(|moves| solution.levels_after(moves).expect("within the plan"));
        Self::new(solution.puzzle(), solution.amount(), States::Path(Path { moves, levels_after }))
    }

    pub fn of_game(game: &'a Game) -> Self {
        let is_closest = matches!(game.puzzle().goal(), Goal::Closest(_));
        let amount = is_closest.then(|| game.answer().ok()?.solution()?.amount()).flatten();
        let levels_after = Box::new(|moves| game.levels_after(moves));
        let path = Path { moves: game.history().len() as u64, levels_after };
        Self::new(game.puzzle(), amount, States::Path(path))
    }

    fn new(puzzle: &Puzzle, amount: Option<u64>, states: States<'a>) -> Self {
        Self { puzzle: marked(puzzle, amount), states }
    }
}

impl Path<'_> {
    pub fn levels_after(&self, moves: u64) -> Levels {
        (self.levels_after)(moves)
    }

    /// The move with this index, counted from 0.
    pub fn pour(&self, index: u64) -> Move {
        Move::between(&self.levels_after(index), &self.levels_after(index + 1))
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
