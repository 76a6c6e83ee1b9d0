use std::fmt::{self, Display};

use itertools::Itertools;

use super::sentences;
use crate::english::{listed, volume};
use crate::{Action, Answer, Levels, Measure, Names, Place, Puzzle};

/// The whole task in plain words: the puzzle, its rules, and how to reply so that
/// [`Answer::grade`](crate::Answer::grade) can read it. It does not tell whether there is a solution.
///
/// ```
/// use jugs_kit::{Goal, Puzzle};
///
/// let prompt = jugs_kit::prompt(&Puzzle::with_tap(&[3, 5], Goal::Amount(4))?);
/// assert!(prompt.contains("Jug B holds up to 5 litres, and starts empty."));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
pub fn prompt(puzzle: &Puzzle) -> String {
    let goal = sentences::levels_wanted(puzzle);
    let measure = sentences::measure(puzzle);
    format!(
        "Solve this water-jug puzzle.\n\n{}\nEnd with {goal}, {measure}.\n\n{}\n\
         Give your final plan between <answer> and </answer> tags, one move a line, and put nothing \
         else between them. If the goal cannot be reached, put \"no solution\" there instead.",
        jugs(puzzle),
        rules(puzzle),
    )
}

impl Answer {
    /// What belongs between the tags that [`prompt`] asks for: the best plan in the prompt's words,
    /// with a move to a line, or `no solution`. All of the plan is written out, however long it is.
    ///
    /// ```
    /// use jugs_kit::{Goal, Puzzle};
    ///
    /// let answer = jugs_kit::solve(&Puzzle::with_tap(&[3, 5], Goal::Amount(2))?)?;
    /// assert_eq!(answer.best_reply(), "fill B\npour B into A");
    /// # Ok::<(), jugs_kit::Error>(())
    /// ```
    pub fn best_reply(&self) -> String {
        let names = Names::of(self.puzzle());
        let Some(solution) = self.solution() else { return "no solution".into() };
        let lines = solution.steps().map(|step| names.words(step.pour)).join("\n");
        if lines.is_empty() { "[]".into() } else { lines }
    }
}

fn jugs(puzzle: &Puzzle) -> String {
    let line = |(jug, (&size, &level))| {
        let name = Names::of(puzzle).jug(jug);
        let start = match level {
            0 => "empty".into(),
            _ if level == size => "full".into(),
            _ => format!("with {}", volume(level, puzzle.unit())),
        };
        format!("Jug {name} holds up to {}, and starts {start}.\n", volume(size, puzzle.unit()))
    };
    puzzle.sizes().iter().zip(puzzle.levels()).enumerate().map(line).collect()
}

/// A move of each kind that the puzzle allows, and the words that would spell it out. Small models
/// copy what they are shown, so it must be a move that can be read, with those words or without.
fn examples(puzzle: &Puzzle) -> Vec<(String, String)> {
    let names = Names::of(puzzle);
    let example = |from, to, rest: &str| (names.words(Action { from, to }), rest.to_owned());
    let mut examples = Vec::new();
    if puzzle.has_tap() {
        examples.push(example(Place::Tap, Place::Jug(0), "to the brim from the tap"));
    }
    if puzzle.has_drain() {
        examples.push(example(Place::Jug(0), Place::Drain, "completely down the drain"));
    }
    if puzzle.sizes().len() > 1 {
        let until = format!("until {} is empty or {} is full", names.jug(0), names.jug(1));
        examples.push(example(Place::Jug(0), Place::Jug(1), &until));
    }
    examples
}

fn rules(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(move |f| {
        let examples = examples(puzzle);
        writeln!(f, "The jugs have no marks. These are the only kinds of move, with any jugs:")?;
        for (short, rest) in &examples {
            writeln!(f, "- {short} {rest}")?;
        }
        if let Some((short, _)) = examples.last() {
            writeln!(f, "Write each move in short, as in \"{short}\".")?;
        }
        if !puzzle.has_tap() {
            writeln!(f, "There is no tap, so no water can be added.")?;
        }
        if !puzzle.has_drain() {
            writeln!(f, "There is no drain, so no water can be poured away.")?;
        }
        if puzzle.measure() == Measure::Litres {
            writeln!(f, "All the water that any move shifts counts as poured.")?;
        }
        if puzzle.avoided().is_empty() {
            return Ok(());
        }
        let states = listed(puzzle.avoided().iter().map(|state| Levels::new(state)));
        writeln!(f, "No move may leave the jugs, in the order above, at these levels: {states}.")
    })
}
