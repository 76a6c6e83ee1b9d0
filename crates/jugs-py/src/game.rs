use jugs_kit::{Action, Outlook, Status};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};

use crate::errors::{exception, invalid};
use crate::json::Whole;
use crate::moves::Move;
use crate::puzzle::Puzzle;
use crate::search::{limited, watched};
use crate::value::{Value, tuple};

/// A puzzle in play, after any moves in `history`. `max_states` limits the searches behind its
/// status and hints, as for `Puzzle.solve`; it is not pickled.
///
/// >>> game = Game(Puzzle(jugs=[3, 5], tap=True, target=4), ["fill B"])
/// >>> print(game.levels, game.moves_left, game.hint())
/// (0, 5) 5 B → A
#[pyclass(module = "jugs", extends = Value)]
pub struct Game {
    /// The puzzle, at its start.
    #[pyo3(get)]
    puzzle: Py<Puzzle>,
    game: jugs_kit::Game,
}

impl Game {
    fn outlook(&self, py: Python<'_>) -> PyResult<Outlook> {
        watched(py, |watch| self.game.outlook(watch))?.map_err(exception)
    }
}

#[pymethods]
impl Game {
    #[classattr]
    const __match_args__: (&str, &str) = ("puzzle", "history");

    /// Like a list, it changes, and so has no hash.
    #[classattr]
    const __hash__: Option<Py<PyAny>> = None;

    #[new]
    #[pyo3(signature = (puzzle, history = Vec::new(), *, max_states = None))]
    fn new(
        puzzle: Py<Puzzle>,
        history: Vec<Bound<'_, PyAny>>,
        max_states: Option<Whole>,
    ) -> PyResult<PyClassInitializer<Self>> {
        let game = jugs_kit::Game::new(limited(&puzzle.get().puzzle, max_states));
        let mut game = Self { puzzle, game };
        history.iter().try_for_each(|made| game.play(made).map(drop))?;
        Ok(Value::with(game))
    }

    /// Makes a move, which is a `Move` or a text such as "pour B into A", and returns it as it was
    /// made. An illegal one raises `ValueError`, and changes nothing.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<Py<Move>> {
        let action = match r#move.cast::<Move>() {
            Ok(given) => given.get().0.into(),
            Err(_) => {
                let text = r#move.cast::<PyString>()?.to_string_lossy();
                Action::read(&text, self.game.puzzle()).map_err(invalid)?
            }
        };
        Value::of(r#move.py(), Move(self.game.play(action).map_err(exception)?))
    }

    /// Takes back the last move and returns it. `None` if there is none.
    fn undo(&mut self, py: Python<'_>) -> PyResult<Option<Py<Move>>> {
        self.game.undo().map(|undone| Value::of(py, Move(undone))).transpose()
    }

    /// The best next move. `None` if the game is won or stuck.
    fn hint(&self, py: Python<'_>) -> PyResult<Option<Py<Move>>> {
        self.outlook(py)?.hint.map(|hint| Value::of(py, Move(hint))).transpose()
    }

    /// The moves that can be made now.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.game.legal_moves().into_iter().map(Move))
    }

    /// The moves made so far.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.game.history().iter().copied().map(Move))
    }

    /// Each jug's present level.
    #[getter]
    fn levels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.game.levels())
    }

    /// "playing", "won", or "stuck" if no moves from here reach the goal.
    #[getter]
    fn status(&self, py: Python<'_>) -> PyResult<&'static str> {
        Ok(match self.outlook(py)?.status {
            Status::MovesLeft(_) => "playing",
            Status::Won => "won",
            Status::Stuck => "stuck",
        })
    }

    /// The moves in the best plan from here. `None` if the game is stuck.
    #[getter]
    fn moves_left(&self, py: Python<'_>) -> PyResult<Option<u64>> {
        Ok(match self.outlook(py)?.status {
            Status::MovesLeft(moves) => Some(moves),
            Status::Won => Some(0),
            Status::Stuck => None,
        })
    }
}
