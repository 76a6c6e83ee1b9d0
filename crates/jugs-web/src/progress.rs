//! What the browser keeps between visits. `docs/web.md` has the format.
//!
//! A unit changes only words, so a puzzle's progress is stored without it.

use std::collections::BTreeMap;

use jugs_kit::{Game, Puzzle};
use serde::{Deserialize, Serialize};

use crate::link::json;
use crate::playable::{die_hard, unitless};
use crate::{Playable, storage};

const WINS: &str = "wins";

/// The best win of each level and puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins(BTreeMap<String, Win>);

/// In moves, or in litres if the puzzle minimizes those.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Win {
    #[serde(rename = "score")]
    pub cost: u128,
    pub par: u128,
}

impl Win {
    pub const MOST_STARS: usize = 3;

    pub fn stars(self) -> usize {
        match self.cost.saturating_sub(self.par) {
            0 => Self::MOST_STARS,
            over if over <= self.par / 2 => 2,
            _ => 1,
        }
    }
}

impl Wins {
    pub fn load() -> Self {
        storage::load(WINS, |_| true).unwrap_or_default()
    }

    pub fn of(&self, playable: &Playable) -> Option<Win> {
        self.0.get(&key(playable)).copied()
    }

    /// The first level that is not yet won.
    pub fn next_level(&self) -> u32 {
        self.next_level_from(1)
    }

    /// The same, from some level on. After the last level comes the first.
    pub fn next_level_from(&self, first: u32) -> u32 {
        let mut levels = (first..=u32::MAX).chain(1..first);
        levels.find(|&number| self.of(&Playable::Level(number)).is_none()).unwrap_or(first)
    }

    /// Where to take up playing. A newcomer starts with Die Hard.
    pub fn resume(&self) -> Playable {
        if self.0.is_empty() {
            Playable::Puzzle(die_hard())
        } else {
            Playable::Level(self.next_level())
        }
    }

    /// Stores a win beside the others, which another tab may have added to, and returns them all.
    pub fn add(playable: &Playable, win: Win) -> Self {
        let mut wins = Self::load();
        let best = wins.0.entry(key(playable)).or_insert(win);
        best.cost = best.cost.min(win.cost);
        storage::save(WINS, &wins);
        wins
    }
}

pub fn key(playable: &Playable) -> String {
    match playable {
        Playable::Level(number) => format!("level {number}"),
        Playable::Puzzle(puzzle) => json(&unitless(puzzle)),
    }
}

/// One puzzle's game, and those that were restarted before it.
pub struct Games {
    pub present: Game,
    /// The latest is last.
    restarted: Vec<Game>,
}

impl Games {
    const MOST_RESTARTED: usize = 10;

    /// As they were left.
    pub fn load(puzzle: &Puzzle) -> Self {
        let puzzle = unitless(puzzle);
        let fits = |game: &Game| *game.puzzle() == puzzle;
        let all_fit = |games: &Vec<Game>| games.iter().all(fits);
        let restarted = storage::load(&format!("restarted/{}", json(&puzzle)), all_fit);
        let present = storage::load(&format!("game/{}", json(&puzzle)), fits);
        let present = present.unwrap_or_else(|| Game::new(puzzle));
        Self { present, restarted: restarted.unwrap_or_default() }
    }

    pub fn save(&self) {
        let puzzle = json(self.present.puzzle());
        storage::save(&format!("restarted/{puzzle}"), &self.restarted);
        storage::save(&format!("game/{puzzle}"), &self.present);
    }

    pub fn is_begun(&self) -> bool {
        !self.present.history().is_empty()
    }

    pub fn can_undo(&self) -> bool {
        self.is_begun() || !self.restarted.is_empty()
    }

    pub fn restart(&mut self) {
        if self.restarted.len() >= Self::MOST_RESTARTED {
            self.restarted.remove(0);
        }
        self.restarted.push(self.present.clone());
        self.present.restart();
    }

    pub fn undo_restart(&mut self) {
        if let Some(game) = self.restarted.pop() {
            self.present = game;
        }
    }
}
