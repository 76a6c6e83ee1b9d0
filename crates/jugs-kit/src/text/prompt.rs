//! A puzzle as a task for a language model.

use std::fmt::{self, Display};

use super::sentences;
use crate::english::{listed, volume};
use crate::{Levels, Measure, Names, Puzzle};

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
    let (goal, measure) = (sentences::levels_wanted(puzzle), sentences::measure(puzzle));
    format!(
        "Solve this water-jug puzzle.\n\n{}\nEnd with {goal}, {measure}.\n\n{}\n\
         Give your final plan between <answer> and </answer> tags, one move a line, and put nothing \
         else between them. If the goal cannot be reached, put \"no solution\" there instead.",
        jugs(puzzle),
        rules(puzzle),
    )
}

fn jugs(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(|f| {
        for (jug, (&size, &level)) in puzzle.sizes().iter().zip(puzzle.levels()).enumerate() {
            let (name, most) = (Names::of(puzzle).jug(jug), volume(size, puzzle.unit()));
            write!(f, "Jug {name} holds up to {most}, and starts ")?;
            match level {
                0 => writeln!(f, "empty."),
                _ if level == size => writeln!(f, "full."),
                _ => writeln!(f, "with {}.", volume(level, puzzle.unit())),
            }?;
        }
        Ok(())
    })
}

fn rules(puzzle: &Puzzle) -> impl Display {
    let (has_tap, has_drain) = (puzzle.has_tap(), puzzle.has_drain());
    let lines = [
        (true, "The jugs have no marks. With jugs' letters for X and Y, the only moves are:"),
        (has_tap, "- \"fill X\": fill X to the brim from the tap."),
        (has_drain, "- \"empty X\": pour all that X holds down the drain."),
        (true, "- \"pour X into Y\": pour until X is empty or Y is full, whichever comes first."),
        (!has_tap, "There is no tap, so no water can be added."),
        (!has_drain, "There is no drain, so no water can be poured away."),
        (
            puzzle.measure() == Measure::Litres,
            "All the water that any move shifts counts as poured.",
        ),
    ];
    fmt::from_fn(move |f| {
        lines.iter().filter(|line| line.0).try_for_each(|line| writeln!(f, "{}", line.1))?;
        if puzzle.avoided().is_empty() {
            return Ok(());
        }
        let states = listed(puzzle.avoided().iter().map(|state| Levels::new(state)));
        writeln!(f, "No move may leave the jugs, in the order above, at these levels: {states}.")
    })
}
