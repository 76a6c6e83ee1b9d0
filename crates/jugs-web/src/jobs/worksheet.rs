use jugs_kit::{Exercise, Names, Puzzle, Solution, Step, Svg, Watcher, puzzles_watched, solve};
use serde::{Deserialize, Serialize};

use super::{AnyJob, Job, refusal};
use crate::Sheet;

/// Makes a worksheet's exercises.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WorksheetJob(pub Sheet);

/// An exercise as it is printed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub puzzle: Puzzle,
    pub picture: String,
    /// Each move of the best plan in words, with the levels that it leaves.
    pub key: Vec<String>,
}

impl Job for WorksheetJob {
    type Reply = Vec<Question>;

    fn into_any(self) -> AnyJob {
        AnyJob::Worksheet(self)
    }

    fn run(self, watch: Watcher) -> Result<Vec<Question>, String> {
        let made = puzzles_watched(&self.0.order(), |progress| watch(progress.states));
        let exercises = made.map_err(|error| format!("No worksheet: {error}."))?;
        exercises.into_iter().map(question).collect()
    }
}

fn question(Exercise { puzzle, .. }: Exercise) -> Result<Question, String> {
    let answer = solve(&puzzle).map_err(refusal)?;
    let line = |step: Step| format!("{} {}", Names::of(&puzzle).arrow(step.pour), step.levels);
    let key = answer.solution().into_iter().flat_map(Solution::steps).map(line).collect();
    Ok(Question { picture: Svg::of_jugs(&puzzle).to_string(), puzzle, key })
}
