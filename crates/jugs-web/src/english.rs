//! Small pieces of the page's own sentences.

use jugs_kit::english::volume;
use jugs_kit::{Move, Names, Puzzle};

/// `Move 2: pour B into A (3 litres).`
pub fn numbered_move(number: u64, made: Move, puzzle: &Puzzle) -> String {
    let action = Names::of(puzzle).words(made);
    format!("Move {number}: {action} ({}).", volume(made.litres, puzzle.unit()))
}

/// What a screen reader says of the jugs after a move. Each sentence starts with a space.
pub fn holdings(puzzle: &Puzzle, levels: &[u64]) -> String {
    let holding = |(jug, level)| format!(" {} holds {level}.", Names::of(puzzle).jug(jug));
    levels.iter().enumerate().map(holding).collect()
}

/// Why the jugs are not A, B and C, if they are not. It starts with a space.
pub fn about_names(puzzle: &Puzzle) -> &'static str {
    if Names::of(puzzle) == Names::LETTERS {
        return "";
    }
    " As in the Split problem, S is the jug that starts with the water, and N and M are the others."
}

/// A clause with a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    let mut chars = clause.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain(['.']).collect()
}
