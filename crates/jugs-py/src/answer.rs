use std::sync::Arc;

use jugs_kit::Solution;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::errors::{check_length, exception, invalid};
use crate::json;
use crate::moves::Step;
use crate::value::{Call, Value, as_call, tuple};

/// The best solution of a puzzle, or why there is none, from `Puzzle.solve`.
///
/// It prints as the command does, and shows as its slide in a notebook.
#[pyclass(module = "jugs", extends = Value, frozen)]
pub struct Answer {
    /// The puzzle that was asked.
    #[pyo3(get)]
    puzzle: Py<PyAny>,
    answer: Arc<jugs_kit::Answer>,
}

impl Answer {
    pub fn of(puzzle: &Bound<'_, PyAny>, answer: Arc<jugs_kit::Answer>) -> PyResult<Py<Self>> {
        Value::of(puzzle.py(), Self { puzzle: puzzle.clone().unbind(), answer })
    }
}

#[pymethods]
impl Answer {
    /// A puzzle has just one answer.
    #[classattr]
    const __match_args__: (&str,) = ("puzzle",);

    /// The plan's moves. `None` if there is no solution.
    #[getter]
    fn pours(&self) -> Option<u64> {
        self.answer.solution().map(Solution::pours)
    }

    /// The litres that those pour.
    #[getter]
    fn poured(&self) -> Option<u128> {
        self.answer.solution().map(Solution::poured)
    }

    /// The amount measured, where the goal is a target.
    #[getter]
    fn amount(&self) -> Option<u64> {
        self.answer.solution()?.amount()
    }

    /// The plan's steps. `None` if there is no solution.
    #[getter]
    fn plan<'py>(this: &Bound<'py, Self>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let plan = |_| this.py().import("jugs")?.call_method1("Plan", (this,));
        this.get().answer.solution().map(plan).transpose()
    }

    fn _step(&self, py: Python<'_>, index: u64) -> PyResult<Py<Step>> {
        let step = self.answer.solution().and_then(|solution| solution.step(index));
        Value::of(py, Step(step.ok_or_else(|| invalid("the plan has no such step"))?))
    }

    /// Why there is no solution, in words. `None` if there is one.
    #[getter]
    fn reason(&self) -> Option<String> {
        self.answer.reason().map(|reason| reason.to_string())
    }

    /// Why the plan works, as in "4 = 2 × 5 − 2 × 3". Only two empty jugs, a tap and a target have it.
    #[getter]
    fn arithmetic(&self) -> Option<String> {
        self.answer.solution()?.arithmetic()
    }

    fn _best_reply(&self) -> PyResult<String> {
        check_length(self.pours().unwrap_or(0))?;
        Ok(self.answer.best_reply())
    }

    /// A 16:9 picture of the jugs move by move, as the text of an SVG file.
    fn slide(&self, py: Python<'_>) -> String {
        py.detach(|| self.answer.slide().to_string())
    }

    /// Every reachable state and every move, in Graphviz's DOT language. More than 10,000 states
    /// raise `TooLargeError`.
    fn graph(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| self.answer.graph().map(|graph| graph.to_string())).map_err(exception)
    }

    /// The answer as JSON has it. A plan of over a million moves needs `plan=False`, which leaves it out.
    #[pyo3(signature = (*, plan = true))]
    fn to_dict<'py>(&self, py: Python<'py>, plan: bool) -> PyResult<Bound<'py, PyAny>> {
        if !plan {
            return json::to_python(py, self.answer.json().without_plan());
        }
        check_length(self.pours().unwrap_or(0))?;
        json::to_python(py, self.answer.json())
    }

    /// What the search found goes along, or a worker's search would be made again by its parent.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Call<'py>> {
        let searched = serde_json::to_string(&self.answer.searched()).map_err(invalid)?;
        Ok((self.puzzle.bind(py).getattr("_recall")?, PyTuple::new(py, [searched])?))
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        let shown = PyDict::new(this.py());
        for name in ["puzzle", "pours", "poured", "reason"] {
            let value = this.getattr(name)?;
            if !value.is_none() {
                shown.set_item(name, value)?;
            }
        }
        as_call(this, &shown)
    }

    fn __str__(&self) -> String {
        self.answer.to_string().trim_end().into()
    }

    fn _repr_svg_(&self, py: Python<'_>) -> String {
        self.slide(py)
    }
}

/// A puzzle's best plans, from `Puzzle.best_plans`.
#[pyclass(module = "jugs", extends = Value, frozen, get_all)]
pub struct BestPlans {
    /// How many there are, listed or not. As in JSON, it may be the text "more than 10^18".
    count: Py<PyAny>,
    /// The first of them, each as its steps.
    plans: Py<PyTuple>,
}

impl BestPlans {
    pub fn of(py: Python<'_>, best: &jugs_kit::BestPlans) -> PyResult<Py<Self>> {
        let steps = |plan: &Solution| {
            py.check_signals()?;
            tuple(py, plan.steps().map(Step))
        };
        let plans = PyTuple::new(py, best.listed.iter().map(steps).collect::<PyResult<Vec<_>>>()?)?;
        Py::new(py, Self::new(json::to_python(py, best.count)?.unbind(), plans.unbind()))
    }
}

#[pymethods]
impl BestPlans {
    #[classattr]
    const __match_args__: (&str, &str) = ("count", "plans");

    #[new]
    fn new(count: Py<PyAny>, plans: Py<PyTuple>) -> PyClassInitializer<Self> {
        Value::with(Self { count, plans })
    }
}
