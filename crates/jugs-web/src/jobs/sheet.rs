use jugs_kit::{Names, Order, Puzzle, Statement, Svg, solve};
use serde::{Deserialize, Serialize};

use super::{Job, Report, Row, refusal, watcher};

/// Which exercises a worksheet has. Its keys are `jugs puzzles`' options.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    /// How many there are.
    pub count: usize,
    /// The jugs in each.
    pub jug_count: usize,
    /// Whether they have a tap and a drain.
    pub tap: bool,
    /// The least and the most par.
    pub moves: [u64; 2],
    /// The largest jug.
    pub max_size: u64,
    /// The same seed gives the same exercises.
    pub seed: u64,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub given: String,
    pub goal: String,
    pub picture: String,
    pub par: u64,
    /// Each move of the best plan in words, with the levels that it leaves.
    pub key: Vec<String>,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { count: 6, jug_count: 3, tap: false, moves: [3, 8], max_size: 15, seed: 0 }
    }
}

impl Sheet {
    /// The same, for the generator.
    pub fn order(&self) -> Order {
        let &Self { count, jug_count, tap, moves: [least, most], max_size, seed } = self;
        Order { tap, moves: least..=most, max_size, seed, ..Order::new(count, jug_count) }
    }
}

impl Job for Sheet {
    const NAME: &str = "sheet";
    type Reply = Vec<Exercise>;

    fn run(self, report: Report<'_>) -> Result<Vec<Exercise>, String> {
        let mut watch = watcher(report);
        let made = jugs_kit::puzzles_watched(&self.order(), |progress| watch(progress.states));
        let made = made.map_err(|error| format!("No worksheet: {error}."))?;
        made.iter().map(|it| exercise(&it.puzzle, it.par.expect("none is impossible"))).collect()
    }
}

fn exercise(puzzle: &Puzzle, par: u64) -> Result<Exercise, String> {
    let answer = solve(puzzle).map_err(refusal)?;
    let line = |Row { action, levels, .. }| {
        let levels: Vec<_> = levels.iter().map(u64::to_string).collect();
        Some(format!("{} ({})", Names::of(puzzle).arrow(action?), levels.join(", ")))
    };
    let key = (1..=par).filter_map(|moves| line(Row::of(answer.solution()?, moves)?)).collect();
    let Statement { given, goal, .. } = Statement::of(puzzle);
    Ok(Exercise { given, goal, picture: Svg::of_jugs(puzzle).to_string(), par, key })
}
