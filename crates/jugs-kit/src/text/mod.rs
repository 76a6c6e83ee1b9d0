//! Puzzles and answers in words and tables.

mod amounts;
mod arithmetic;
mod line;
mod names;
mod prompt;
mod sentences;
mod table;

use std::fmt;

use arithmetic::Arithmetic;
pub use names::Names;
pub use prompt::prompt;
pub use sentences::Statement;
use table::Table;

use crate::english::cost;
use crate::{Answer, BestPlans, PlanCount, Solution};

/// An answer as people read it: what was given and asked, the result, and a table of the moves.
///
/// ```
/// use jugs_kit::Puzzle;
///
/// let answer = jugs_kit::solve(&Puzzle::split([4, 1, 3])?)?;
/// assert!(answer.to_string().contains("S → M"));
/// assert!(answer.text().without_plan().to_string().ends_with("takes 3 moves and 5 litres of pouring.\n"));
/// # Ok::<(), jugs_kit::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Text<'a> {
    answer: &'a Answer,
    plans: Option<&'a BestPlans>,
    /// `None` shows no table.
    most_moves: Option<u64>,
    colour: bool,
}

impl Answer {
    /// The text that the answer itself displays as, with options.
    pub fn text(&self) -> Text<'_> {
        Text { answer: self, plans: None, most_moves: Some(Text::MOST_MOVES), colour: false }
    }
}

impl<'a> Text<'a> {
    /// By default, a longer plan is summarised.
    pub const MOST_MOVES: u64 = 200;

    /// Summarises a plan that has more moves than this: its ends, and what it does between them.
    pub fn most_moves(self, most: u64) -> Self {
        Self { most_moves: Some(most), ..self }
    }

    /// Says how many best plans there are, and shows those that are listed.
    pub fn plans(self, plans: Option<&'a BestPlans>) -> Self {
        Self { plans, ..self }
    }

    /// Leaves out the table.
    pub fn without_plan(self) -> Self {
        Self { most_moves: None, ..self }
    }

    /// Colours the water for a terminal.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    fn table(&self, solution: &Solution, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(most) = self.most_moves else { return Ok(()) };
        Table::new(solution, self.colour).write(most, f)
    }
}

/// It is written as it is made, in bounded memory however long it is.
impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answer = self.answer;
        let puzzle = self.answer.puzzle();
        writeln!(f, "Given: {}.\nGoal: {}.", sentences::given(puzzle), sentences::goal(puzzle))?;
        let several = self.plans.filter(|plans| plans.count != PlanCount::Exactly(1));
        if let Some((solution, plans)) = answer.solution().zip(several) {
            // They differ by the other measure, so only par is true of them all.
            writeln!(f, "{} takes {}.", sentences::result(solution), cost(solution.par(), puzzle))?;
            writeln!(f, "There are {} best plans.", plans.count)?;
            return (1..).zip(&plans.listed).try_for_each(|(number, solution)| {
                writeln!(f, "\nPlan {number}:")?;
                self.table(solution, f)
            });
        }
        writeln!(f, "{}", sentences::headline(answer))?;
        let Some(solution) = answer.solution() else { return Ok(()) };
        if let Some(arithmetic) = Arithmetic::of(solution) {
            writeln!(f, "{}", arithmetic.sentence())?;
        }
        if self.plans.is_some() {
            writeln!(f, "There is only 1 best plan.")?;
        }
        self.table(solution, f)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}
