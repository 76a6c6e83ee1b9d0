use std::cell::RefCell;

use jugs_kit::{Action, Error, Game, GoalMark, Puzzle, Solution, Status};
use serde::{Deserialize, Serialize};

use super::{Job, Report, limited, refusal, watcher};

/// Looks at how a game stands.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Look {
    puzzle: Puzzle,
    moves: Vec<Action>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub status: Status,
    pub hint: Option<Action>,
    pub par: Option<u128>,
    /// The result from the start, in words.
    pub headline: String,
    pub marks: Vec<GoalMark>,
    pub diagram: Option<String>,
}

impl Look {
    pub fn at(game: &Game) -> Self {
        let moves = game.history().iter().copied().map(Action::from).collect();
        Self { puzzle: game.puzzle().clone(), moves }
    }
}

thread_local! {
    /// A game remembers its par.
    static LAST: RefCell<Option<Game>> = const { RefCell::new(None) };
}

impl Job for Look {
    const NAME: &str = "look";
    type Reply = Sight;

    fn run(self, report: Report<'_>) -> Result<Sight, String> {
        let puzzle = limited(self.puzzle);
        let last = LAST.take().filter(|game| *game.puzzle() == puzzle);
        let mut game = last.unwrap_or_else(|| Game::new(puzzle));
        let sight = look(&mut game, self.moves, report);
        LAST.set(Some(game));
        sight.map_err(refusal)
    }
}

fn look(game: &mut Game, moves: Vec<Action>, report: Report<'_>) -> Result<Sight, Error> {
    game.restart();
    for action in moves {
        game.play(action)?;
    }
    let (outlook, answer) = (game.outlook(watcher(report))?, game.answer()?);
    Ok(Sight {
        status: outlook.status,
        hint: outlook.hint.map(Action::from),
        par: answer.solution().map(Solution::par),
        headline: answer.headline(),
        marks: answer.marks(game.levels()),
        diagram: game.diagram().map(|svg| svg.to_string()),
    })
}
