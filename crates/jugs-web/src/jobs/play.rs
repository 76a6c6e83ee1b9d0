use std::cell::RefCell;

use jugs_kit::{Action, Error, Game, Puzzle, Solution, Status, Watcher};
use serde::{Deserialize, Serialize};

use super::{AnyJob, Job, limited, refusal};

/// Finds how a game stands.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PlayJob {
    puzzle: Puzzle,
    moves: Vec<Action>,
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
        let moves = game.history().iter().copied().map(Action::from).collect();
        Self { puzzle: game.puzzle().clone(), moves }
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
    type Reply = PlayReply;

    fn into_any(self) -> AnyJob {
        AnyJob::Play(self)
    }

    fn run(self, watch: Watcher) -> Result<PlayReply, String> {
        let puzzle = limited(self.puzzle);
        let last = LAST.take().filter(|game| *game.puzzle() == puzzle);
        let mut game = last.unwrap_or_else(|| Game::new(puzzle));
        game.restart();
        for action in self.moves {
            game.play(action).expect("the page has made this move");
        }
        let standing = PlayReply::of(&game, watch);
        LAST.set(Some(game));
        standing.map_err(refusal)
    }
}
