use jugs_core::Puzzle;

use super::{Order, puzzles};

/// A puzzle of a game, which always has a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Level {
    /// Its goal is a target.
    pub puzzle: Puzzle,
    /// The fewest moves.
    pub par: u64,
}

/// A game's level, counted from 1. The same number gives the same puzzle on every platform.
///
/// Par starts at 3 and rises by one every second level, up to 500. Most levels have three jugs and
/// no tap, and every fourth has two jugs and a tap.
///
/// ```
/// assert_eq!([1, 2, 3, 4, 5].map(|number| jugs_cases::level(number).par), [3, 4, 4, 5, 5]);
/// ```
pub fn level(number: u32) -> Level {
    const HARDEST: u64 = 500;
    let par = (3 + u64::from(number) / 2).min(HARDEST);
    // These have an even par, as two jugs that start empty must.
    let tap = number % 4 == 2;
    let order = Order {
        tap,
        moves: par..=par,
        max_size: 6 + 2 * par,
        seed: number.into(),
        ..Order::new(1, if tap { 2 } else { 3 })
    };
    let mut made = puzzles(&order).expect("jugs of twice the par can take that long");
    Level { puzzle: made.remove(0).puzzle, par }
}
