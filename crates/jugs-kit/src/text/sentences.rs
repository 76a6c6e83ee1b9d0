//! What was given, what was asked, and what came of it.

use std::convert::Infallible;

use crate::{Answer, Goal, Measure, Names, Printer, Puzzle, Solution};

/// How the sentences about an answer begin, so that a reader of plans knows them for ours.
pub const OPENINGS: [&str; 7] = [
    "Given: ",
    "Goal: ",
    "Measuring ",
    "No jug can hold ",
    "Splitting ",
    "Reaching ",
    "With a tap",
];

/// A puzzle in words, as two clauses.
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
    /// The jugs, their start and the tap.
    pub given: String,
    /// What to reach, and by which measure.
    pub goal: String,
}

impl Statement {
    /// Puts a puzzle into words.
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { given: words(|out| given(puzzle, out)), goal: words(|out| goal(puzzle, out)) }
    }
}

impl Answer {
    /// The result in a sentence or two.
    pub fn headline(&self) -> String {
        words(|out| headline(self, out))
    }
}

fn words(print: impl FnOnce(&mut Printer<'_>)) -> String {
    let Ok(words) = Printer::collect::<Infallible>(|out| {
        print(out);
        Ok(())
    });
    words
}

pub fn print(answer: &Answer, out: &mut Printer<'_>) {
    given(answer.puzzle(), out.put("Given: "));
    goal(answer.puzzle(), out.put(".\nGoal: "));
    headline(answer, out.put(".\n"));
    out.put("\n");
}

fn given(puzzle: &Puzzle, out: &mut Printer<'_>) {
    let (sizes, levels) = (puzzle.sizes(), puzzle.levels());
    match sizes {
        &[size] => out.put("a jug of ").count(size, "litre"),
        _ => listed(sizes, out.put("jugs of ")).put(" litres"),
    };
    let mut wet = (0..sizes.len()).filter(|&jug| levels[jug] > 0);
    match (wet.next(), wet.next()) {
        (None, _) => out.put([", empty", ", both empty", ", all empty"][sizes.len().min(3) - 1]),
        (Some(jug), None) if levels[jug] == sizes[jug] => {
            let has_twin = sizes.iter().filter(|&&size| size == sizes[jug]).count() > 1;
            out.put(if has_twin { ", one " } else { ", the " }).number(sizes[jug]).put(" full")
        }
        _ => listed(levels, out.put(", holding ")),
    };
    out.put(if puzzle.has_tap() { ", with a tap and a drain" } else { ", and no tap" });
}

fn goal(puzzle: &Puzzle, out: &mut Printer<'_>) {
    match puzzle.goal() {
        &Goal::Amount(target) => out.count(target, "litre").put(" in any jug"),
        &Goal::Closest(target) => {
            out.count(target, "litre").put(" in any jug, or else the closest below")
        }
        &Goal::Total(total) => out.count(total, "litre").put(" in all the jugs together"),
        Goal::Halves => out.put("half of the water in each of two jugs"),
        Goal::Levels(levels) if levels.iter().any(Option::is_some) => {
            let given: Vec<_> =
                levels.iter().enumerate().filter_map(|(jug, &level)| Some((jug, level?))).collect();
            list(&given, out, |&(jug, level), out| {
                out.number(level).put(" in ").put(Names::LETTERS.jug(jug));
            })
        }
        _ => out.put("any levels"),
    };
    match puzzle.avoided() {
        [] => &mut *out,
        few @ ([_] | [_, _] | [_, _, _]) => list(few, out.put(", avoiding "), |state, out| {
            out.put("(").numbers(state, ", ").put(")");
        }),
        many => out.put(", avoiding ").count(many.len() as u64, "state"),
    };
    out.put(match puzzle.measure() {
        Measure::Pours => ", in the fewest moves",
        Measure::Litres => ", pouring the fewest litres",
    });
}

fn headline(answer: &Answer, out: &mut Printer<'_>) {
    let solution = match answer {
        Answer::Solved(solution) => solution,
        Answer::Impossible(none) => return write!(out, "No solution: {}.", none.reason),
    };
    match (solution.puzzle().goal(), solution.amount()) {
        (&Goal::Closest(target), Some(amount)) if amount < target => {
            out.put("No jug can hold exactly ").count(target, "litre");
            out.put(". The closest below is ").count(amount, "litre").put(", which")
        }
        (_, Some(amount)) => out.put("Measuring ").count(amount, "litre"),
        (Goal::Halves, _) => {
            let half = solution.end().iter().copied().fold(0, u64::max);
            listed(&[half; 2], out.put("Splitting ").number(2 * u128::from(half)).put(" into "))
        }
        _ => out.put("Reaching the goal"),
    };
    effort(solution, out.put(" takes "));
}

fn effort(solution: &Solution, out: &mut Printer<'_>) {
    if solution.pours() == 0 {
        out.put("no pouring.");
    } else {
        out.count(solution.pours(), "move").put(" and ");
        out.count(solution.poured(), "litre").put(" of pouring.");
    }
}

/// `3, 5 and 8`
fn listed<'a, 'b>(numbers: &[u64], out: &'a mut Printer<'b>) -> &'a mut Printer<'b> {
    list(numbers, out, |&number, out| {
        out.number(number);
    })
}

fn list<'a, 'b, T>(
    items: &[T],
    out: &'a mut Printer<'b>,
    print: impl Fn(&T, &mut Printer<'b>),
) -> &'a mut Printer<'b> {
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.put(if index + 1 == items.len() { " and " } else { ", " });
        }
        print(item, out);
    }
    out
}
