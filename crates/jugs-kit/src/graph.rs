use std::collections::HashMap;
use std::fmt::{self, Display, Formatter};

use itertools::Itertools;

use crate::english::{count, listed};
use crate::{Answer, Error, Levels, Move, Names, Puzzle, Result, Statement};

const MOST_STATES: u64 = 10_000;

/// Graphviz routes each arrow round the rows that it passes, which takes minutes for a few hundred
/// states. So a graph with more than these places its own states, and its arrows are straight.
const MOST_ROUTED_STATES: usize = 40;

const KEY: &str = r"The start is dark, and the goals are orange.\lBlue moves are a best plan. Grey ones lead no farther from the start.";

/// Every reachable state and every move. It displays in Graphviz's DOT language.
///
/// A state's name is its levels, as in `"0,5"`. The states stand in rows by their distance from the
/// start. The start and the goals are marked, and the best plan stands out.
///
/// ```
/// use jugs_kit::{Goal, Puzzle};
///
/// let answer = jugs_kit::solve(&Puzzle::with_tap(&[3, 5], Goal::Amount(4))?)?;
/// assert!(answer.graph()?.to_string().contains(r#""0,5" -> "3,2""#));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Graph<'a> {
    answer: &'a Answer,
    /// The puzzle at each state, by the fewest moves that reach it.
    rows: Vec<Vec<Puzzle>>,
}

impl Answer {
    /// The puzzle's state graph, if it has at most 10,000 states.
    pub fn graph(&self) -> Result<Graph<'_>> {
        let puzzle = self.puzzle();
        let explored = puzzle.clone().max_states(MOST_STATES).explore(u64::MAX);
        let at = |levels: &Vec<u64>| puzzle.clone().resume(levels).expect("the state was reached");
        let too_many = Error::TooMany { what: "states to draw", limit: MOST_STATES };
        let mut explored = explored.map_err(|_| too_many)?;
        let rows = explored.states_by_distance().map(|row| row.iter().map(at).collect()).collect();
        Ok(Graph { answer: self, rows })
    }
}

impl Display for Graph<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let puzzle = self.answer.puzzle();
        let Statement { given, goal } = Statement::of(puzzle);
        let jugs = listed((0..puzzle.sizes().len()).map(|jug| Names::of(puzzle).jug(jug)));
        let headline = self.answer.headline();
        writeln!(
            f,
            r#"digraph jugs {{
  label="Given: {given}.\lGoal: {goal}.\l{headline}\l\lEach state shows the levels of {jugs}. {KEY}\l "
  graph [labelloc=t labeljust=l fontname=Helvetica nodesep=0.35 ranksep=0.45 pad=0.3]
  node [fontname=Helvetica shape=box style="rounded,filled" fillcolor=white height=0.4]
  edge [fontname=Helvetica fontsize=11 arrowsize=0.7 weight=10]"#
        )?;
        if self.rows.iter().flatten().count() > MOST_ROUTED_STATES {
            writeln!(f, "  graph [layout=nop outputorder=edgesfirst]")?;
        }
        self.states(f)?;
        self.moves(f)?;
        writeln!(f, "}}")
    }
}

impl Graph<'_> {
    fn states(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // In points, with room for the longest name.
        let column_width = 80 + 8 * name(self.answer.puzzle().sizes()).len() as i64;
        for (distance, row) in (0_u64..).zip(&self.rows) {
            writeln!(f, "  {{ rank=same // {} from the start", count(distance, "move"))?;
            for (column, state) in (0..).zip(row) {
                let style = match (distance, self.answer.is_met_by(state)) {
                    (0, false) => r##" fillcolor="#1c2733" fontcolor=white"##,
                    (0, true) => r##" fillcolor="#1c2733" fontcolor="#ffa94d" peripheries=2"##,
                    (_, true) => r##" fillcolor="#ffa94d" peripheries=2"##,
                    (_, false) => "",
                };
                let x = (2 * column - row.len() as i64) * column_width / 2;
                let y = 80 * distance;
                writeln!(f, r#"    {} [pos="{x}.0,-{y}.0"{style}]"#, name(state.levels()))?;
            }
            writeln!(f, "  }}")?;
        }
        Ok(())
    }

    fn moves(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const BEST: &str = r##"color="#1668b3" fontcolor="#1668b3" penwidth=3"##;
        let mut distances = HashMap::new();
        for (distance, row) in self.rows.iter().enumerate() {
            distances.extend(row.iter().map(|state| (state.levels(), distance)));
        }
        let best = self.best_moves();
        for state in self.rows.iter().flatten() {
            for pour in state.moves() {
                let mut after = state.clone();
                after.pour(pour.from, pour.to).expect("the move is legal");
                let label = Names::of(self.answer.puzzle()).arrow(pour);
                write!(f, "  {} -> {} ", name(state.levels()), name(after.levels()))?;
                if best.get(&Levels::new(state.levels())) == Some(&pour) {
                    writeln!(f, r#"[label=" {label} " {BEST}]"#)
                } else if distances[after.levels()] > distances[state.levels()] {
                    writeln!(f, r#"[label=" {label} "]"#)
                } else {
                    writeln!(f, r##"[tooltip="{label}" color="#6b7c8d60" weight=0]"##)
                }?;
            }
        }
        Ok(())
    }

    /// The move that the best plan makes from each of its states.
    fn best_moves(&self) -> HashMap<Levels, Move> {
        let Some(plan) = self.answer.solution() else { return HashMap::new() };
        (0..).map_while(|made| Some((plan.levels_after(made)?, plan.step(made)?.pour))).collect()
    }
}

/// `"0,5"`
fn name(levels: &[u64]) -> String {
    format!("\"{}\"", levels.iter().format(","))
}
