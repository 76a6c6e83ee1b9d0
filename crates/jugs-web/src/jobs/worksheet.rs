use jugs_kit::{Exercise, Names, Puzzle, Solution, Step, Svg, puzzles_watched, solve};
use serde::{Deserialize, Serialize};

use super::{Watcher, refusal};
use crate::Sheet;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct WorksheetReply {
    pub sheet: Sheet,
    pub questions: Vec<Question>,
}

/// An exercise as it is printed.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub puzzle: Puzzle,
    pub picture: String,
    /// Each move of the best plan in words, with the levels that it leaves.
    pub key: Vec<String>,
}

/// Makes a worksheet's exercises.
pub fn run(sheet: Sheet, watch: Watcher) -> Result<WorksheetReply, String> {
    let made = puzzles_watched(&sheet.order(), |progress| watch(progress.states));
    let exercises = made.map_err(|error| format!("No worksheet: {error}."))?;
    let questions = exercises.into_iter().map(question).collect::<Result<_, _>>()?;
    Ok(WorksheetReply { sheet, questions })
}

fn question(Exercise { puzzle, .. }: Exercise) -> Result<Question, String> {
    let answer = solve(&puzzle).map_err(refusal)?;
    let line = |step: Step| format!("{} {}", Names::of(&puzzle).arrow(step.pour), step.levels);
    let key = answer.solution().into_iter().flat_map(Solution::steps).map(line).collect();
    Ok(Question { picture: Svg::of_jugs(&puzzle).to_string(), puzzle, key })
}
