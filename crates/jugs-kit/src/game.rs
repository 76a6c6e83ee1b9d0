use std::ops::ControlFlow;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::{Action, Answer, Levels, Move, Puzzle, Result, Solution, solve_watched, unwatched};

/// A puzzle in play. It saves and loads by serde, in JSON or in a compact format such as postcard.
///
/// ```
/// use jugs_kit::{Game, Goal, Puzzle, Status};
///
/// let mut game = Game::new(Puzzle::with_tap(&[3, 5], Goal::Amount(4))?);
/// game.play("fill A".parse()?)?;
/// assert_eq!((game.par()?, game.status()?), (Some(6), Status::MovesLeft(7)));
///
/// let mut game: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
/// while let Some(hint) = game.hint()? {
///     game.play(hint.into())?;
/// }
/// assert_eq!((game.status()?, game.history().len()), (Status::Won, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Saved", try_from = "Saved")]
pub struct Game {
    puzzle: Puzzle,
    /// The same puzzle, from the present levels.
    now: Puzzle,
    moves: Vec<Move>,
    /// The levels before each move.
    past: Vec<Levels>,
    /// The puzzle's answer, once something has asked for it.
    answer: OnceLock<Answer>,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Status {
    /// The goal is met. A closest amount is met by the best that the start can reach.
    Won,
    /// The best plan from here has so many moves.
    MovesLeft(u64),
    /// No moves from here reach the goal.
    Stuck,
}

/// The best way on from the present levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outlook {
    /// How the game stands.
    pub status: Status,
    /// The best next move, while there are moves left.
    pub hint: Option<Move>,
}

impl Game {
    /// A game at the puzzle's start.
    pub fn new(puzzle: Puzzle) -> Self {
        let now = puzzle.clone();
        Self { puzzle, now, moves: Vec::new(), past: Vec::new(), answer: OnceLock::new() }
    }

    /// Limits the searches behind par, status and hints, as [`Puzzle::max_states`] does. The limit
    /// is not saved.
    #[must_use]
    pub fn max_states(self, limit: u64) -> Self {
        Self { puzzle: self.puzzle.max_states(limit), now: self.now.max_states(limit), ..self }
    }

    /// The puzzle, at its start.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Each jug's present level.
    pub fn levels(&self) -> &[u64] {
        self.now.levels()
    }

    /// The moves made so far.
    pub fn history(&self) -> &[Move] {
        &self.moves
    }

    /// What those come to, in what the puzzle minimizes: moves or litres.
    pub fn cost(&self) -> u128 {
        let poured = self.moves.iter().map(|pour| u128::from(pour.litres)).sum();
        self.puzzle.measure().cost(self.moves.len() as u64, poured)
    }

    /// The moves that can be made now.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.now.moves()
    }

    /// Makes a move. An illegal one changes nothing, and its error names the rule that it breaks.
    pub fn play(&mut self, Action { from, to }: Action) -> Result<Move> {
        let before = Levels::new(self.levels());
        let pour = self.now.pour(from, to)?;
        self.past.push(before);
        self.moves.push(pour);
        Ok(pour)
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let before = self.past.pop()?;
        self.now = self.puzzle.clone().resume(&before).expect("the jugs held this before");
        self.moves.pop()
    }

    /// Takes back every move.
    pub fn restart(&mut self) {
        self.now = self.puzzle.clone();
        self.past.clear();
        self.moves.clear();
    }

    /// The best answer from the start.
    pub fn answer(&self) -> Result<&Answer> {
        self.answer_watched(unwatched)
    }

    fn answer_watched(&self, watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<&Answer> {
        if let Some(answer) = self.answer.get() {
            return Ok(answer);
        }
        solve_watched(&self.puzzle, watch).map(|answer| self.answer.get_or_init(|| answer))
    }

    /// The least [cost](Self::cost) from the start, or `None` if there is no solution.
    pub fn par(&self) -> Result<Option<u128>> {
        Ok(self.answer()?.solution().map(Solution::par))
    }

    /// Whether the game is won, can still be won, or is stuck.
    pub fn status(&self) -> Result<Status> {
        Ok(self.outlook(unwatched)?.status)
    }

    /// The best next move, while [`Self::status`] has moves left.
    pub fn hint(&self) -> Result<Option<Move>> {
        Ok(self.outlook(unwatched)?.hint)
    }

    pub(crate) fn levels_after(&self, moves: u64) -> Levels {
        self.past.get(moves as usize).copied().unwrap_or(Levels::new(self.levels()))
    }

    /// The status and the hint together. `watch` follows any search, as in [`solve_watched`].
    pub fn outlook(&self, mut watch: impl FnMut(u64) -> ControlFlow<()>) -> Result<Outlook> {
        const WON: Outlook = Outlook { status: Status::Won, hint: None };
        const STUCK: Outlook = Outlook { status: Status::Stuck, hint: None };
        if self.now.is_solved() {
            return Ok(WON);
        }
        let along = |solution: &Solution, made: u64| Outlook {
            status: Status::MovesLeft(solution.pours() - made),
            hint: solution.step(made).map(|step| step.pour),
        };
        let answer = self.answer_watched(&mut watch)?;
        let Some(best) = answer.solution() else { return Ok(STUCK) };
        if answer.is_met_by(&self.now) {
            return Ok(WON);
        }
        let made = self.moves.len() as u64;
        // A player who keeps to the best plan costs no search.
        if best.levels_after(made).is_some_and(|levels| *levels == *self.levels()) {
            return Ok(along(best, made));
        }
        let answer = solve_watched(&self.now, watch)?;
        let rest = answer.solution().filter(|rest| rest.amount() == best.amount());
        Ok(rest.map_or(STUCK, |rest| along(rest, 0)))
    }
}

/// The stored form of a game.
#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    puzzle: Puzzle,
    moves: Vec<Action>,
}

const VERSION: u32 = 1;

impl From<Game> for Saved {
    fn from(game: Game) -> Self {
        let moves = game.moves.into_iter().map(Action::from).collect();
        Self { version: VERSION, puzzle: game.puzzle, moves }
    }
}

impl TryFrom<Saved> for Game {
    type Error = String;

    fn try_from(Saved { version, puzzle, moves }: Saved) -> Result<Self, String> {
        if version != VERSION {
            return Err(format!("the game has format version {version}, and this reads {VERSION}"));
        }
        let mut game = Self::new(puzzle);
        for (number, action) in (1..).zip(moves) {
            game.play(action).map_err(|error| format!("move {number}: {error}"))?;
        }
        Ok(game)
    }
}
