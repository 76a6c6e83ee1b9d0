//! A game as the page plays it: choosing two places makes a move.

use std::rc::Rc;

use jugs_kit::english::{cost, count};
use jugs_kit::{Action, Error, Game, GoalMark, Move, Names, Place, Puzzle, Rule, Status};

use crate::Playable;
use crate::english::numbered_move;
use crate::jobs::{PlayJob, PlayReply};
use crate::parts::Done;
use crate::progress::{Games, Win, Wins};
use crate::storage::{self, StorageError};

/// A search of so many states takes a few milliseconds, so it needs no worker. That covers every
/// level and classic, where each press therefore finds the game as the last one left it.
const QUICK_STATES: u64 = 50_000;

pub struct Board {
    pub playable: Playable,
    pub puzzle: Rc<Puzzle>,
    pub games: Games,
    pub wins: Wins,
    pub storage_error: Option<StorageError>,
    pub turn: Turn,
    pub is_won: bool,
    /// How the game stands now, once that is known.
    reply: Option<PlayReply>,
    /// It may be to an earlier move, but its par and its amount hold for any.
    latest_reply: Option<PlayReply>,
    /// What a worker is asked, once the puzzle has proved to need one.
    pub job: Option<Rc<PlayJob>>,
    pub diagram: Option<String>,
}

/// What holds only until the game next changes.
#[derive(Default)]
pub struct Turn {
    pub chosen: Option<Place>,
    last: Change,
    /// Why the last press made no move.
    refusal: Option<String>,
    wants_hint: bool,
}

/// The last thing to happen to the game.
#[derive(Clone, Copy, Default, PartialEq)]
enum Change {
    #[default]
    Loaded,
    Moved(Move),
    Undone,
    Restarted,
    RestartUndone,
}

#[derive(Clone)]
pub enum Message {
    Choose(Place),
    LetGo,
    Undo,
    /// Its key is held down. That never goes from one game into another.
    KeepUndoing,
    Restart,
    Hint,
    /// Takes up what is stored, which another tab may have changed.
    Load,
    Replied(Rc<Done<PlayJob>>),
}

impl Message {
    /// What it becomes when its key repeats.
    pub fn held(self) -> Self {
        if let Self::Undo = self { Self::KeepUndoing } else { self }
    }
}

impl Board {
    /// The game as it was left.
    pub fn new(playable: Playable) -> Self {
        let puzzle = playable.puzzle();
        let mut board = Self {
            playable,
            games: Games::load(&puzzle),
            puzzle,
            wins: Wins::load(),
            storage_error: None,
            turn: Turn::default(),
            is_won: false,
            reply: None,
            latest_reply: None,
            job: None,
            diagram: None,
        };
        board.assess();
        board.storage_error = storage::take_error();
        board
    }

    pub fn take(&mut self, message: Message) {
        if !matches!(message, Message::Load | Message::Replied(_)) {
            self.turn.refusal = None;
        }
        match message {
            Message::Choose(_) if self.is_won => {}
            Message::Choose(place) => match self.turn.chosen.take() {
                None => self.turn.chosen = Some(place),
                Some(first) if first == place => {}
                Some(first) => self.pour(first, place),
            },
            Message::LetGo => self.turn.chosen = None,
            Message::KeepUndoing if self.turn.last == Change::RestartUndone => {}
            Message::Undo | Message::KeepUndoing if self.games.is_begun() => {
                self.games.present.undo();
                self.played(Change::Undone);
            }
            Message::Undo if self.games.can_undo() => {
                self.games.undo_restart();
                self.played(Change::RestartUndone);
            }
            Message::Restart if self.games.is_begun() => {
                self.games.restart();
                self.played(Change::Restarted);
            }
            Message::Undo | Message::KeepUndoing | Message::Restart => {}
            Message::Hint => {
                self.turn.wants_hint = true;
                self.turn.chosen = None;
            }
            Message::Load => self.load(),
            Message::Replied(done) if self.job.as_ref() != Some(&done.job) => {}
            Message::Replied(done) => self.learn(Some(done.reply)),
        }
        self.storage_error = storage::take_error().or(self.storage_error);
    }

    fn load(&mut self) {
        let before = std::mem::replace(&mut self.games, Games::load(&self.puzzle));
        self.wins = Wins::load();
        if before.present.history() != self.games.present.history() {
            self.changed(Change::Loaded);
        }
    }

    /// The tap only gives and the drain only takes, whichever is chosen first.
    fn pour(&mut self, first: Place, second: Place) {
        let is_backwards = first == Place::Drain || second == Place::Tap;
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };
        let asked = Action { from, to };
        match self.games.present.play(asked) {
            Ok(made) => self.played(Change::Moved(made)),
            Err(Error::IllegalMove { rule, .. }) => {
                let words = Names::of(&self.puzzle).words(asked);
                let words = if rule == Rule::Backwards { "do that" } else { &words };
                self.turn.refusal = Some(format!("You cannot {words}: {rule}."));
            }
            Err(error) => unreachable!("a move is legal or not: {error}"),
        }
    }

    fn played(&mut self, change: Change) {
        self.games.save();
        self.changed(change);
    }

    fn changed(&mut self, last: Change) {
        self.turn = Turn { last, ..Turn::default() };
        self.assess();
    }

    /// Finds how the game stands: here if that is quick, and else by a job for the worker.
    fn assess(&mut self) {
        // The stored game has no unit, and the diagram names one.
        let mut game = Game::new(Puzzle::clone(&self.puzzle)).max_states(QUICK_STATES);
        for &made in self.game().history() {
            game.play(made.into()).expect("a unit changes no rule");
        }
        let reply = PlayReply::of(&game, &mut jugs_kit::unwatched).ok();
        if reply.is_none() || self.job.is_some() {
            self.job = Some(PlayJob::of(self.game()).into());
        }
        self.diagram = game.diagram().map(|svg| svg.to_string());
        let now = game.puzzle().clone().resume(game.levels());
        self.is_won = now.is_ok_and(|now| now.is_solved());
        self.learn(reply);
    }

    fn learn(&mut self, reply: Option<PlayReply>) {
        self.reply = reply;
        self.latest_reply = reply.or(self.latest_reply);
        // The marks know a closest amount from any earlier reply, so no win waits for the worker.
        self.is_won |= self.marks().iter().any(|mark| mark.wins);
        if let Some(win) = self.win() {
            self.wins = Wins::add(&self.playable, win);
        }
    }

    pub fn game(&self) -> &Game {
        &self.games.present
    }

    pub fn moves(&self) -> u64 {
        self.game().history().len() as u64
    }

    pub fn par(&self) -> Option<u128> {
        self.latest_reply?.par
    }

    pub fn is_stuck(&self) -> bool {
        self.reply.is_some_and(|it| it.status == Status::Stuck)
    }

    /// A puzzle that is too large to search can be won, but has no par to earn stars by.
    pub fn win(&self) -> Option<Win> {
        Some(Win { cost: self.game().cost(), par: self.par().filter(|_| self.is_won)? })
    }

    /// There is none until a search has found it.
    pub fn has_hint(&self) -> bool {
        self.reply.is_some_and(|it| it.hint.is_some())
    }

    pub fn hint(&self) -> Option<Action> {
        self.reply.filter(|_| self.turn.wants_hint)?.hint
    }

    pub fn marks(&self) -> Vec<GoalMark> {
        let amount = self.latest_reply.and_then(|it| it.amount);
        GoalMark::of_jugs(&self.puzzle, amount, self.game().levels())
    }

    /// The move that led here, if that was the last thing to happen.
    pub fn last_move(&self) -> Option<Move> {
        if let Change::Moved(made) = self.turn.last { Some(made) } else { None }
    }

    /// What to tell the player.
    pub fn words(&self) -> String {
        if let Some(refusal) = &self.turn.refusal {
            return refusal.clone();
        }
        let spent = self.game().cost();
        let solved = format!("Solved in {}.", cost(spent, &self.puzzle));
        match (self.is_won, self.is_stuck(), self.par()) {
            (true, _, Some(par)) if spent <= par => format!("{solved} That is par!"),
            (true, _, Some(par)) => format!("{solved} Par is {par}."),
            (true, ..) => solved,
            (_, true, Some(_)) => {
                "Stuck: no moves from here reach the goal. Undo, or restart.".into()
            }
            (_, true, None) => "This puzzle has no solution.".into(),
            _ => self.advice(),
        }
    }

    fn advice(&self) -> String {
        let puzzle = &*self.puzzle;
        let names = Names::of(puzzle);
        let status = self.reply.map(|it| it.status);
        match (self.turn.chosen, self.hint().zip(status), self.turn.last) {
            (_, Some((hint, Status::MovesLeft(left))), _) => {
                format!("Hint: {}. You can win in {}.", names.words(hint), count(left, "move"))
            }
            (Some(Place::Tap), ..) => "Now choose a jug to fill.".into(),
            (Some(Place::Drain), ..) => "Now choose a jug to empty.".into(),
            (Some(jug), ..) => format!("Now choose where {} goes.", names.place(jug)),
            _ if self.turn.wants_hint && self.reply.is_none() => {
                "A hint needs the search to finish.".into()
            }
            (.., Change::Moved(made)) => numbered_move(self.moves(), made, puzzle),
            (.., Change::Undone) => "That is undone.".into(),
            (.., Change::Restarted) => "Restarted. Undo brings your game back.".into(),
            (.., Change::RestartUndone) => {
                format!("Your game from before the restart is back, at move {}.", self.moves())
            }
            (.., Change::Loaded) => {
                let then = match (puzzle.has_tap(), puzzle.has_drain()) {
                    (true, true) => "another jug, the tap or the drain",
                    (true, false) => "another jug or the tap",
                    (false, true) => "another jug or the drain",
                    (false, false) => "the jug to pour it into",
                };
                format!("Choose a jug, and then {then}.")
            }
        }
    }
}
