use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use jugs_kit::{Exercise, Goal, Request, Solution, Unit};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::answer::{Answer, BestPlans};
use crate::errors::{exception, invalid};
use crate::grade::Grade;
use crate::json::{self, Whole};
use crate::reply::attempt;
use crate::search::{limited, watched};
use crate::value::as_call;

/// Jugs, their rules and a goal. The arguments are the keys of a JSON puzzle:
///
/// - `jugs`: the sizes.
/// - The goal, one of `target` (an amount in any jug; with `closest=True`, or the largest below it),
///   `goal` (each jug's level, `None` for any), `total` (in all jugs together) and `halves=True`.
/// - `tap`: whether a jug may be filled. `drain`: whether one may be emptied; by default, as `tap`.
/// - `start`: the levels. By default the largest jug is full, or with a tap all are empty.
/// - `avoid`: states that no move may enter.
/// - `minimize`: "moves" or "litres".
/// - `unit`: "litres", "gallons", "quarts", "pints", "ounces", "cups" or "ml". It changes only words.
///
/// The keys that stand beside a puzzle in a row, such as `id`, `par` and `prompt`, are passed over.
///
/// >>> Puzzle(jugs=[3, 5], tap=True, target=4).par
/// 6
#[pyclass(module = "jugs", frozen, eq, hash)]
pub struct Puzzle {
    pub puzzle: jugs_kit::Puzzle,
    /// It is kept, so that only the first grade takes a search.
    answer: OnceLock<Arc<jugs_kit::Answer>>,
    /// That of a puzzle that was made to order, which then takes no second search.
    known_par: Option<u64>,
}

impl From<jugs_kit::Puzzle> for Puzzle {
    fn from(puzzle: jugs_kit::Puzzle) -> Self {
        Self { puzzle, answer: OnceLock::new(), known_par: None }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.puzzle.hash(state);
    }
}

impl Puzzle {
    pub fn made_to_order(exercise: Exercise, unit: Unit) -> Self {
        Self { known_par: exercise.par, ..exercise.puzzle.in_unit(unit).into() }
    }

    fn answer(&self, py: Python<'_>, limit: Option<Whole>) -> PyResult<&Arc<jugs_kit::Answer>> {
        if let Some(answer) = self.answer.get() {
            return Ok(answer);
        }
        let puzzle = limited(&self.puzzle, limit);
        let answer = watched(py, |watch| jugs_kit::solve_watched(&puzzle, watch))?;
        answer.map(|answer| self.answer.get_or_init(|| answer.into())).map_err(exception)
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (jugs, **keys))]
    fn new(jugs: &Bound<'_, PyAny>, keys: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let request: Request = json::read(json::arguments("jugs", jugs, keys)?)?;
        Ok(request.puzzle.into())
    }

    /// The best solution, or why there is none. The puzzle keeps it, for `par` and `grade`.
    ///
    /// A search of more than `max_states` raises `TooLargeError`. The default is as many as fit in 1 GB.
    #[pyo3(signature = (*, max_states = None))]
    fn solve(this: &Bound<'_, Self>, max_states: Option<Whole>) -> PyResult<Py<Answer>> {
        Answer::of(this, this.get().answer(this.py(), max_states)?.clone())
    }

    /// Unpickles an answer, with no search.
    fn _recall(this: &Bound<'_, Self>, searched: &str) -> PyResult<Py<Answer>> {
        let puzzle = this.get();
        let searched = serde_json::from_str(searched).map_err(invalid)?;
        let answer = jugs_kit::Answer::recall(&puzzle.puzzle, searched).map_err(exception)?;
        Answer::of(this, puzzle.answer.get_or_init(|| answer.into()).clone())
    }

    /// The fewest moves that solve it, or the fewest litres if it minimizes those. `None` if there
    /// is no solution.
    #[getter]
    fn par(&self, py: Python<'_>) -> PyResult<Option<u128>> {
        Ok(match self.known_par {
            Some(par) => Some(par.into()),
            None => self.answer(py, None)?.solution().map(Solution::par),
        })
    }

    /// Grades a reply: a text, a list of moves or states, or a chat whose last message is the reply.
    /// After any `</think>`, the plan of a text is its last `<answer>` block, or else its last fenced
    /// block, or else all of it. A reply that is `None` or empty is unreadable.
    ///
    /// >>> print(Puzzle(jugs=[3, 5], tap=True, target=2).grade("<answer>fill B, B -> A</answer>"))
    /// optimal: 2 moves, which is par
    fn grade(&self, py: Python<'_>, reply: &Bound<'_, PyAny>) -> PyResult<Py<Grade>> {
        let attempt = attempt(reply, &self.puzzle)?;
        Grade::of(py, attempt.grade(self.answer(py, None)?))
    }

    /// The whole task in plain words, for a language model. It asks for a reply that `grade` reads.
    fn prompt(&self) -> String {
        jugs_kit::prompt(&self.puzzle)
    }

    /// Counts the plans that are best by what it minimizes, and lists up to `most` of them. The list
    /// also ends once it has a million moves in all. `max_states` is as for `solve`.
    #[pyo3(signature = (most, *, max_states = None))]
    fn best_plans(
        &self,
        py: Python<'_>,
        most: Whole,
        max_states: Option<Whole>,
    ) -> PyResult<Py<BestPlans>> {
        let puzzle = limited(&self.puzzle, max_states);
        // A count that is too large for the memory is past any limit.
        let most = most.0.try_into().unwrap_or(usize::MAX);
        let plans = watched(py, |watch| jugs_kit::best_plans(&puzzle, most, watch))?;
        BestPlans::of(py, &plans.map_err(exception)?)
    }

    /// The puzzle as JSON has it, with its defaults spelled out. `Puzzle(**row)` reads it back.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        Ok(json::to_python(py, &self.puzzle)?.cast_into()?)
    }

    /// Each jug's size.
    #[getter]
    fn jugs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.puzzle.sizes())
    }

    /// Each jug's level before the first move.
    #[getter]
    fn start<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.puzzle.levels())
    }

    /// Whether a jug may be filled from a tap.
    #[getter]
    fn tap(&self) -> bool {
        self.puzzle.has_tap()
    }

    /// Whether a jug may be emptied down a drain.
    #[getter]
    fn drain(&self) -> bool {
        self.puzzle.has_drain()
    }

    /// The amount to get into any jug. `None` for another kind of goal, which `to_dict` shows.
    #[getter]
    fn target(&self) -> Option<u64> {
        match *self.puzzle.goal() {
            Goal::Amount(target) | Goal::Closest(target) => Some(target),
            _ => None,
        }
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((), Bound<'py, PyDict>)> {
        Ok(((), self.to_dict(py)?))
    }

    /// It shows the keys without which it would be another puzzle.
    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let keys = this.get().to_dict(this.py())?;
        for name in keys.keys() {
            let others = keys.copy()?;
            others.del_item(&name)?;
            let without = this.get_type().call((), Some(&others));
            if without.and_then(|it| it.eq(this)).unwrap_or(false) {
                keys.del_item(name)?;
            }
        }
        as_call(this, &keys)
    }

    fn __str__(&self) -> String {
        jugs_kit::Statement::of(&self.puzzle).to_string()
    }
}
