//! What was given, what was asked, and what came of it.

use std::fmt::{self, Display};

use crate::english::{count, listed, volume};
use crate::{Answer, Goal, Levels, Measure, Place, Puzzle, Solution};

/// A puzzle in words, as two clauses. It displays as two lines.
///
/// ```
/// use jugs_kit::{Goal, Puzzle, Statement};
///
/// let statement = Statement::of(&Puzzle::new(&[3, 5], Goal::Amount(4))?);
/// assert_eq!(statement.given, "jugs of 3 and 5 litres, the 5 full, and no tap");
/// assert_eq!(statement.goal, "4 litres in any jug, in the fewest moves");
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Statement {
    /// The jugs, their start, the tap and the drain.
    pub given: String,
    /// What to reach, and by which measure.
    pub goal: String,
}

impl Statement {
    /// Puts a puzzle into words.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { given: given(puzzle).to_string(), goal: goal(puzzle).to_string() }
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Given: {}.\nGoal: {}.", self.given, self.goal)
    }
}

impl Answer {
    /// The result in a sentence or two.
    pub fn headline(&self) -> String {
        headline(self).to_string()
    }
}

pub fn given(puzzle: &Puzzle) -> impl Display {
    let sizes = puzzle.sizes();
    let levels = puzzle.levels();
    let unit = puzzle.unit();
    fmt::from_fn(move |f| {
        match sizes {
            &[size] => write!(f, "a jug of {}, ", volume(size, unit)),
            _ => write!(f, "jugs of {} {unit}, ", listed(sizes)),
        }?;
        let mut wet = (0..sizes.len()).filter(|&jug| levels[jug] > 0);
        match (wet.next(), wet.next()) {
            (None, _) => f.write_str(["empty", "both empty", "all empty"][sizes.len().min(3) - 1]),
            (Some(jug), None) if levels[jug] == sizes[jug] => {
                let has_twin = sizes.iter().filter(|&&size| size == sizes[jug]).count() > 1;
                write!(f, "{} {} full", if has_twin { "one" } else { "the" }, sizes[jug])
            }
            _ => write!(f, "holding {}", listed(levels)),
        }?;
        f.write_str(match (puzzle.has_tap(), puzzle.has_drain()) {
            (true, true) => ", with a tap and a drain",
            (true, false) => ", with a tap but no drain",
            (false, true) => ", with a drain but no tap",
            (false, false) => ", and no tap",
        })
    })
}

pub fn goal(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(|f| {
        write!(f, "{}{}, {}", levels_wanted(puzzle), avoiding(puzzle), measure(puzzle))
    })
}

pub fn levels_wanted(puzzle: &Puzzle) -> impl Display {
    let volume = |amount| volume(amount, puzzle.unit());
    fmt::from_fn(move |f| match *puzzle.goal() {
        Goal::Amount(target) => write!(f, "{} in any jug", volume(target)),
        Goal::Closest(target) => {
            write!(f, "{} in any jug, or else the closest below", volume(target))
        }
        Goal::Total(total) => write!(f, "{} in all the jugs together", volume(total)),
        Goal::Halves if puzzle.has_tap() || puzzle.has_drain() => {
            f.write_str("half of the starting water in each of two jugs")
        }
        Goal::Halves => f.write_str("half of the water in each of two jugs"),
        Goal::Levels(ref levels) if levels.iter().any(Option::is_some) => {
            let in_jug = |jug: usize| Some(format!("{} in {}", levels[jug]?, Place::Jug(jug)));
            listed((0..levels.len()).filter_map(in_jug)).fmt(f)
        }
        Goal::Levels(_) => f.write_str("any levels"),
    })
}

/// A clause with its comma, or nothing.
pub fn avoiding(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(|f| match puzzle.avoided() {
        [] => Ok(()),
        many @ [_, _, _, _, ..] => write!(f, ", avoiding {} states", many.len()),
        few => write!(f, ", avoiding {}", listed(few.iter().map(|state| Levels::new(state)))),
    })
}

pub fn measure(puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(|f| match puzzle.measure() {
        Measure::Pours => f.write_str("in the fewest moves"),
        Measure::Litres => write!(f, "pouring the fewest {}", puzzle.unit()),
    })
}

pub fn headline(answer: &Answer) -> impl Display {
    fmt::from_fn(move |f| match answer {
        Answer::Solved(it) if it.pours() == 0 => write!(f, "{} takes no pouring.", result(it)),
        Answer::Solved(solution) => {
            let moves = count(solution.pours(), "move");
            let poured = volume(solution.poured(), solution.puzzle().unit());
            write!(f, "{} takes {moves} and {poured} of pouring.", result(solution))
        }
        Answer::Impossible(none) => write!(f, "No solution: {}.", none.reason),
    })
}

pub fn result(solution: &Solution) -> impl Display {
    let puzzle = solution.puzzle();
    let volume = |amount| volume(amount, puzzle.unit());
    fmt::from_fn(move |f| match (puzzle.goal(), solution.amount(), puzzle.half()) {
        (&Goal::Closest(target), Some(amount), _) if amount < target => {
            let (target, amount) = (volume(target), volume(amount));
            write!(f, "No jug can hold exactly {target}. The closest below is {amount}, which")
        }
        (_, Some(amount), _) => write!(f, "Measuring {}", volume(amount)),
        (.., Some(half)) => write!(f, "Splitting {} into {half} and {half}", 2 * u128::from(half)),
        _ => f.write_str("Reaching the goal"),
    })
}
