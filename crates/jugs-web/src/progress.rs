//! What the browser keeps between visits. `docs/web.md` has the format.

use std::collections::BTreeMap;

use jugs_kit::{Game, Puzzle};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Storage;
use web_sys::js_sys::Date;

use crate::Stage;
use crate::link::json;

/// Each key has the format's version, so that two releases never write over each other.
const PREFIX: &str = "jugs/1/";
const WINS: &str = "wins";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("This browser will not store your progress, so it lasts only until you leave.")]
    Refused,
    #[error("Some saved progress was damaged. It has been set aside, and the rest is as it was.")]
    Damaged,
}

/// The best win of each stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, Win>);

/// In moves, or in litres if the puzzle minimizes those.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    pub score: u128,
    pub par: u128,
}

impl Win {
    pub const MOST_STARS: usize = 3;

    pub fn stars(self) -> usize {
        match self.score.saturating_sub(self.par) {
            0 => Self::MOST_STARS,
            over if over <= self.par / 2 => 2,
            _ => 1,
        }
    }
}

impl Wins {
    pub fn load() -> Result<Self, Trouble> {
        Ok(load(WINS, |_| true)?.unwrap_or_default())
    }

    pub fn of(&self, stage: &Stage) -> Option<Win> {
        self.0.get(&key(stage)).copied()
    }

    /// The first level that is not yet won.
    pub fn next_level(&self) -> u32 {
        (1..).find(|&number| self.of(&Stage::Level(number)).is_none()).unwrap_or(1)
    }

    /// Stores a win, along with any that another tab has stored meanwhile.
    pub fn add(&mut self, stage: &Stage, win: Win) -> Result<(), Trouble> {
        let stored = Self::load();
        for (key, win) in
            stored.clone().unwrap_or_default().0.into_iter().chain([(key(stage), win)])
        {
            let best = self.0.entry(key).or_insert(win);
            best.score = best.score.min(win.score);
        }
        save(WINS, self).and(stored.map(drop))
    }
}

fn key(stage: &Stage) -> String {
    match stage {
        Stage::Level(number) => format!("level {number}"),
        Stage::Puzzle(puzzle) => json(puzzle),
    }
}

/// The game as it was left, if it was begun.
pub fn load_game(puzzle: &Puzzle) -> Result<Option<Game>, Trouble> {
    load(&game_key(puzzle), |game: &Game| game.puzzle() == puzzle)
}

pub fn save_game(game: &Game) -> Result<(), Trouble> {
    save(&game_key(game.puzzle()), game)
}

fn game_key(puzzle: &Puzzle) -> String {
    format!("game/{}", json(puzzle))
}

/// What cannot be read moves to a key of its own, where nothing writes over it.
fn load<T: DeserializeOwned>(key: &str, fits: impl Fn(&T) -> bool) -> Result<Option<T>, Trouble> {
    let (storage, key) = (storage()?, format!("{PREFIX}{key}"));
    let Ok(Some(text)) = storage.get_item(&key) else { return Ok(None) };
    if let Some(value) = serde_json::from_str(&text).ok().filter(fits) {
        return Ok(Some(value));
    }
    let aside = storage.set_item(&format!("{key}/damaged/{}", Date::now()), &text);
    aside.and_then(|()| storage.remove_item(&key)).map_err(|_| Trouble::Refused)?;
    Err(Trouble::Damaged)
}

fn save(key: &str, value: &impl Serialize) -> Result<(), Trouble> {
    let text = serde_json::to_string(value).expect("progress has its JSON");
    storage()?.set_item(&format!("{PREFIX}{key}"), &text).map_err(|_| Trouble::Refused)
}

fn storage() -> Result<Storage, Trouble> {
    gloo::utils::window().local_storage().ok().flatten().ok_or(Trouble::Refused)
}
