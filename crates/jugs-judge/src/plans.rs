//! Plans as a judge spells them: printed, read back and replayed.

use std::io::{self, Write};
use std::iter::Peekable;

use itertools::Itertools;
use jugs::tap::{self, Goal};
use jugs::{Measure, Plan};
use jugs_kit::english::count;
use jugs_kit::{Action, Grade, Place, Puzzle};

use crate::review::{letter_case, lines, quote, words};
use crate::short_lines::write_each;
use crate::{Case, Error, Flaw, Mistake};

/// The longest plan that is printed.
const MOST_MOVES: u64 = 10_000_000;

/// The lines of an output that have not been read yet.
pub type Lines<'a> = Peekable<Box<dyn Iterator<Item = &'a [u8]> + 'a>>;

/// A judge's words.
pub struct Spelling {
    /// Filling each jug, emptying each, and pouring from each.
    pub moves: [[&'static str; 2]; 3],
    /// The only other word that it knows.
    pub keyword: &'static str,
}

impl Spelling {
    pub fn write(&self, plan: Plan<2>, out: &mut dyn Write) -> io::Result<()> {
        let [fill, empty, pour] = self.moves;
        write_each(plan, out, |jugs::Step { from, to, .. }, line| {
            line.text(match (from, to) {
                (jugs::Place::Jug(jug), jugs::Place::Jug(_)) => pour[jug],
                (jugs::Place::Jug(jug), _) => empty[jug],
                (jugs::Place::Tap | jugs::Place::Drain, _) => {
                    fill[usize::from(to == jugs::Place::Jug(1))]
                }
            });
            Ok(())
        })
    }

    /// Replays the lines up to the first that is not a move.
    pub fn replay(&self, Case([a, b, target, _]): Case, lines: &mut Lines<'_>) -> GradedMoves {
        let mut moves = Vec::new();
        while let Some(action) = lines.peek().and_then(|line| self.read(line)) {
            moves.push(action);
            lines.next();
        }
        let puzzle = Puzzle::with_tap(&[a, b], jugs_kit::Goal::Amount(target));
        let count = moves.len() as u64;
        let grade = puzzle.and_then(|puzzle| jugs_kit::grade(&puzzle, moves));
        GradedMoves { moves: count, grade: grade.expect("the case was answered"), target }
    }

    fn read(&self, line: &[u8]) -> Option<Action> {
        let index = self.moves.as_flattened().iter().position(|word| word.as_bytes() == line)?;
        let (jug, other) = (Place::Jug(index % 2), Place::Jug(1 - index % 2));
        let (from, to) = [(Place::Tap, jug), (jug, Place::Drain), (jug, other)][index / 2];
        Some(Action { from, to })
    }

    /// What is wrong with a line that stands where a move should, after so many.
    pub fn illegal(&self, moves: u64, line: &[u8]) -> Flaw {
        let why = format!("Move {}, {}, is illegal.", moves + 1, quote(line));
        let known = self.moves.as_flattened().join(", ");
        self.misspelt(line, format!("{why} The moves are {known}."))
    }

    /// A line that cannot be read. `why` is for one that is not just badly spaced or cased.
    pub fn misspelt(&self, line: &[u8], why: String) -> Flaw {
        let known =
            || self.moves.as_flattened().iter().chain([&self.keyword]).map(|w| w.as_bytes());
        let squeeze = |text: &[u8]| words(text).flatten().copied().collect::<Vec<_>>();
        let squeezed = squeeze(line);
        let digits = squeezed.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let mut rest = &squeezed[digits..];
        let mut parts = usize::from(digits > 0);
        while let Some(after) = known().find_map(|word| rest.strip_prefix(&*squeeze(word))) {
            rest = after;
            parts += 1;
        }
        // One word with no spaces out of place is just the wrong word.
        if rest.is_empty() && (parts != 1 || squeezed != line && known().all(|word| word != line)) {
            return Flaw::new(Mistake::Layout, why);
        }
        Flaw::new(Mistake::Wrong, known().find_map(|word| letter_case(line, word)).unwrap_or(why))
    }
}

/// What some moves came to.
pub struct GradedMoves {
    pub moves: u64,
    pub grade: Grade,
    target: u64,
}

impl GradedMoves {
    pub fn meets_goal(&self) -> Result<(), Flaw> {
        let Some(levels) = self.grade.levels.filter(|_| !self.grade.is_success()) else {
            return Ok(());
        };
        let moves = count(self.moves, "move");
        let held = levels.iter().format(" and ");
        let why = format!("after {moves} the jugs hold {held}, not {}", self.target);
        Err(Flaw::new(Mistake::Wrong, format!("The goal is missed: {why}.")))
    }
}

/// Has `read` take each case's lines from an output.
pub fn review(
    cases: &[Case],
    output: &[u8],
    read: impl Fn(Case, &mut Lines<'_>) -> Result<(), Flaw>,
) -> Option<Flaw> {
    let mut lines = (Box::new(lines(output)) as Box<dyn Iterator<Item = _>>).peekable();
    for (index, &case) in cases.iter().enumerate() {
        if let Err(flaw) = read(case, &mut lines) {
            return Some(Flaw { index, ..flaw });
        }
    }
    lines.next().map(|_| Flaw { index: cases.len().saturating_sub(1), ..Mistake::Extra.into() })
}

/// The shortest plan for the case at `index`, if it is short enough to print.
pub fn shortest(index: usize, case: Case, goal: Goal) -> Result<Option<Plan<2>>, Error> {
    let Case([a, b, ..]) = case;
    let plan = tap::plan([a, b], [0, 0], goal, Measure::Pours).map_err(Error::at(index))?;
    match plan.as_ref().map(Plan::pours) {
        Some(moves) if moves > MOST_MOVES => {
            let why = format!("the plan has {moves} moves, above the limit of {MOST_MOVES}");
            Err(Error::Refused { index, why })
        }
        _ => Ok(plan),
    }
}
