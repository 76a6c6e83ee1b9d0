//! A game as the page plays it: choosing two places makes a move.

use std::rc::Rc;

use crate::english::count;
use jugs_kit::{Action, Error, Game, Move, Names, Place, Rule, Status};

use crate::Stage;
use crate::jobs::{Look, Sight};
use crate::parts::Done;
use crate::progress::{self, Trouble, Win, Wins};

pub struct Round {
    stage: Stage,
    pub game: Game,
    pub wins: Wins,
    pub trouble: Option<Trouble>,
    pub chosen: Option<Place>,
    /// The last thing to happen, and the move if it was one.
    news: News,
    wants_hint: bool,
    /// What the worker has been asked, and what it last said.
    pub look: Rc<Look>,
    pub seen: Option<Rc<Done<Look>>>,
}

#[derive(Clone, Copy)]
enum News {
    None,
    Poured(Move),
    Refused(Action, Rule),
    Undone,
}

pub enum Step {
    Choose(Place),
    LetGo,
    Undo,
    Restart,
    Hint,
    /// Takes up what is stored, which another tab may have changed.
    Load,
    See(Option<Rc<Done<Look>>>),
}

impl Round {
    /// The stage as it was left.
    pub fn new(stage: Stage) -> Self {
        let game = Game::new(stage.puzzle());
        let mut round = Self {
            stage,
            look: Look::at(&game).into(),
            game,
            wins: Wins::default(),
            trouble: None,
            chosen: None,
            news: News::None,
            wants_hint: false,
            seen: None,
        };
        round.load();
        round
    }

    pub fn take(&mut self, step: Step) {
        match step {
            Step::Choose(_) if self.win().is_some() => {}
            Step::Choose(place) => match self.chosen.take() {
                None => self.chosen = Some(place),
                Some(first) if first == place => {}
                Some(first) => self.pour(first, place),
            },
            Step::LetGo => self.chosen = None,
            Step::Undo if self.game.undo().is_some() => self.moved(News::Undone),
            Step::Undo => {}
            Step::Restart => {
                self.game.restart();
                self.moved(News::None);
            }
            Step::Hint => (self.wants_hint, self.chosen) = (true, None),
            Step::Load => self.load(),
            Step::See(seen) => {
                self.seen = seen;
                if let Some(win) = self.win() {
                    self.trouble = self.wins.add(&self.stage, win).err().or(self.trouble);
                }
            }
        }
    }

    fn load(&mut self) {
        match progress::load_game(self.game.puzzle()) {
            Ok(Some(game)) if game.history() != self.game.history() => {
                self.game = game;
                self.changed(News::None);
            }
            Ok(_) => {}
            Err(trouble) => self.trouble = Some(trouble),
        }
        match Wins::load() {
            Ok(wins) => self.wins = wins,
            Err(trouble) => self.trouble = Some(trouble),
        }
    }

    /// The tap only gives and the drain only takes, whichever is chosen first.
    fn pour(&mut self, first: Place, second: Place) {
        let is_backwards = first == Place::Drain || second == Place::Tap;
        let (from, to) = if is_backwards { (second, first) } else { (first, second) };
        let action = Action { from, to };
        match self.game.play(action) {
            Ok(pour) => self.moved(News::Poured(pour)),
            Err(Error::IllegalMove { rule, .. }) => self.news = News::Refused(action, rule),
            Err(error) => unreachable!("a move is legal or not: {error}"),
        }
    }

    fn moved(&mut self, news: News) {
        self.changed(news);
        self.trouble = progress::save_game(&self.game).err().or(self.trouble);
    }

    fn changed(&mut self, news: News) {
        (self.news, self.chosen, self.wants_hint) = (news, None, false);
        self.look = Look::at(&self.game).into();
    }

    /// How the game stands after its latest move, once the worker has said.
    pub fn sight(&self) -> Option<&Sight> {
        self.seen.as_ref().filter(|seen| seen.job == self.look).map(|seen| &seen.reply)
    }

    pub fn win(&self) -> Option<Win> {
        let sight = self.sight().filter(|sight| sight.status == Status::Won)?;
        Some(Win { score: self.game.score(), par: sight.par? })
    }

    pub fn hint(&self) -> Option<Action> {
        self.sight().filter(|_| self.wants_hint)?.hint
    }

    pub fn last_pour(&self) -> Option<Move> {
        if let News::Poured(pour) = self.news { Some(pour) } else { None }
    }

    /// What to tell a player who has neither won nor got stuck.
    pub fn advice(&self) -> String {
        let names = Names::of(self.game.puzzle());
        let say = |Action { from, to }| match (from, to) {
            (Place::Tap, Place::Jug(_)) => format!("fill {}", names.place(to)),
            (Place::Jug(_), Place::Drain) => format!("empty {}", names.place(from)),
            (Place::Jug(_), _) => format!("pour {} into {}", names.place(from), names.place(to)),
            _ => "do that".into(),
        };
        let left = self.sight().map(|sight| sight.status);
        match (self.chosen, self.hint().zip(left), self.news) {
            (_, Some((hint, Status::MovesLeft(left))), _) => {
                format!("Hint: {}. You can win in {}.", say(hint), count(left, "move"))
            }
            (Some(Place::Tap), ..) => "Now choose a jug to fill.".into(),
            (Some(Place::Drain), ..) => "Now choose a jug to empty.".into(),
            (Some(jug), ..) => format!("Now choose where {} goes.", names.place(jug)),
            (.., News::Refused(action, rule)) => format!("You cannot {}: {rule}.", say(action)),
            (.., News::Poured(pour)) => {
                format!("{}: {} poured.", names.arrow(pour), count(pour.litres, "litre"))
            }
            (.., News::Undone) => "That move is undone.".into(),
            _ if self.game.puzzle().has_tap() => {
                "Choose a jug, and then another jug, the tap or the drain.".into()
            }
            _ => "Choose a jug, and then the jug to pour it into.".into(),
        }
    }
}
