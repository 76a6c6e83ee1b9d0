use std::cell::RefCell;

use jugs_kit::{Action, Error, Game, Move, Puzzle, Solution, Status};
use serde::{Deserialize, Serialize};

use super::{Job, Watcher, limited, refusal};

/// Finds how a game stands.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PlayJob {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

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

impl PlayJob {
    pub fn of(game: &Game) -> Self {
        Self { puzzle: game.puzzle().clone(), moves: game.history().to_vec() }
    }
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

impl Job for PlayJob {
    const NAME: &str = "play";
    type Reply = PlayReply;

    fn run(self, watch: Watcher) -> Result<PlayReply, String> {
        let puzzle = limited(self.puzzle);
        let last = LAST.take().filter(|game| *game.puzzle() == puzzle);
        let mut game = last.unwrap_or_else(|| Game::new(puzzle));
        game.restart();
        for made in self.moves {
            game.play(made.into()).expect("the page has made this move");
        }
        let standing = PlayReply::of(&game, watch);
        LAST.set(Some(game));
        standing.map_err(refusal)
    }
}
