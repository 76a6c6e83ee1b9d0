use std::cell::RefCell;

use jugs_kit::{Action, Error, Game, Move, Puzzle, Solution, Status};
use serde::{Deserialize, Serialize};

use super::{Watcher, refusal};

/// How a game stands, and what its puzzle takes at best.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct PlayReply {
    pub status: Status,
    pub hint: Option<Action>,
    /// `None` if there is no solution.
    pub par: Option<u128>,
    /// What the best plan measures, where the goal is a target.
    pub amount: Option<u64>,
}

impl PlayReply {
    pub fn of(game: &Game, watch: Watcher) -> Result<Self, Error> {
        let outlook = game.outlook(watch)?;
        let solution = game.answer()?.solution();
        Ok(Self {
            status: outlook.status,
            hint: outlook.hint.map(Action::from),
            par: solution.map(Solution::par),
            amount: solution.and_then(Solution::amount),
        })
    }
}

thread_local! {
    /// A game remembers its par.
    static LAST: RefCell<Option<Game>> = const { RefCell::new(None) };
}

/// Finds how a game stands after some moves.
pub fn run(puzzle: Puzzle, moves: Vec<Move>, watch: Watcher) -> Result<PlayReply, String> {
    let last = LAST.take().filter(|game| *game.puzzle() == puzzle);
    let mut game = last.unwrap_or_else(|| Game::new(puzzle));
    game.restart();
    for made in moves {
        game.play(made.into()).expect("the page has made this move");
    }
    let standing = PlayReply::of(&game, watch);
    LAST.set(Some(game));
    standing.map_err(refusal)
}
