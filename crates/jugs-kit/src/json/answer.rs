use serde::{Serialize, Serializer};

use crate::{Answer, BestPlans, Goal, Puzzle, Solution};

/// An answer for serde: its puzzle with every default spelled out, its counts and its plan.
///
/// The plan is streamed, however long it is.
#[derive(Clone, Debug, Serialize)]
#[must_use]
pub struct Json<'a> {
    #[serde(flatten)]
    puzzle: &'a Puzzle,
    pours: Option<u64>,
    poured: Option<u128>,
    // Of these, an outer `None` leaves out the key, and an inner one is `null`.
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<Option<u64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Option<&'a Solution>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    plans: Option<&'a BestPlans>,
}

impl Answer {
    /// The JSON that the answer itself serializes as, with options.
    pub fn json(&self) -> Json<'_> {
        let puzzle = self.puzzle();
        let solution = self.solution();
        let is_closest = matches!(puzzle.goal(), Goal::Closest(_));
        Json {
            puzzle,
            pours: solution.map(Solution::pours),
            poured: solution.map(Solution::poured),
            amount: is_closest.then(|| solution.and_then(Solution::amount)),
            plan: Some(solution),
            reason: self.reason().map(|reason| reason.to_string()),
            plans: None,
        }
    }
}

impl<'a> Json<'a> {
    /// Adds `best_plans` and `plans`.
    pub fn plans(self, plans: Option<&'a BestPlans>) -> Self {
        Self { plans, ..self }
    }

    /// Leaves out `plan`.
    pub fn without_plan(self) -> Self {
        Self { plan: None, ..self }
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

/// A solution is written as the list of its moves.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps().map(|step| step.pour))
    }
}
