use jugs::Plan;
use jugs::tap::Goal;
use jugs_cases::Recipe;
use jugs_kit::Printer;

use crate::plans::{self, Lines, Spelling};
use crate::recipes::{self, Cost};
use crate::{Case, Cases, Column, Domain, Error, Flaw, Format, Framing, Judge, Mistake, tap};

/// Jugs, UVa 571.
pub struct Uva571;

const COLUMNS: [Column; 3] = [
    Column { aliases: &["a"], ..Column::size("Ca") },
    Column { aliases: &["b"], ..Column::size("Cb") },
    Column::target("N"),
];

const WORDS: Spelling = Spelling {
    moves: [["fill A", "fill B"], ["empty A", "empty B"], ["pour A B", "pour B A"]],
    keyword: "success",
};

impl Judge for Uva571 {
    fn name(&self) -> &'static str {
        "uva571"
    }

    fn title(&self) -> &'static str {
        "UVa 571: any plan that measures an amount with a tap"
    }

    fn format(&self) -> Format {
        Format { columns: &COLUMNS, framing: Framing::Bare }
    }

    fn domain(&self) -> Domain {
        // The sizes are coprime if they can measure 1.
        let last = |a, b| 1..=if a <= b && tap::cost(Case([a, b, 1, 0])) > 0 { b } else { 0 };
        let rule = "numbers from 1 to 1000, with Ca and N at most Cb, and coprime sizes";
        Domain { width: 3, largest: 1000, most_cases: usize::MAX, last: Some(last), rule }
    }

    fn sample(&self) -> &'static [Case] {
        &[Case([3, 5, 4, 0]), Case([5, 7, 3, 0])]
    }

    fn traps(&self) -> Vec<Case> {
        tap::traps(self.domain())
    }

    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        let is_shown = |case| matches!(plan(0, case), Ok(Some(p)) if p.pours() == tap::cost(case));
        recipes::cases(self, Cost { is_shown, ..tap::COST }, recipe)
    }

    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        for (index, &case) in cases.iter().enumerate() {
            match plan(index, case)? {
                Some(plan) => WORDS.write(plan, out).map(|()| out.put("success\n"))?,
                // The judge sends no such case, and so has no word for it.
                None => out.put("impossible\n"),
            };
        }
        Ok(())
    }

    fn is_terse(&self) -> bool {
        false
    }

    fn has_many_outputs(&self) -> bool {
        true
    }

    fn review(&self, cases: &[Case], _right: &[u8], output: &[u8]) -> Option<Flaw> {
        plans::review(cases, output, review)
    }
}

fn review(case: Case, lines: &mut Lines<'_>) -> Result<(), Flaw> {
    let replay = WORDS.replay(case, lines);
    match lines.next().ok_or(Mistake::Unfinished)? {
        b"success" => replay.meets_goal(),
        b"impossible" if replay.grade.par.is_none() => Ok(()),
        line => Err(WORDS.illegal(replay.moves, line)),
    }
}

/// The statement wants the target in B in one place and in either jug in another, so a plan that
/// ends with it in B suits both readings.
fn plan(index: usize, case @ Case([_, b, target, _]): Case) -> Result<Option<Plan<2>>, Error> {
    let goal = if target <= b { Goal::Levels([None, Some(target)]) } else { Goal::Amount(target) };
    plans::shortest(index, case, goal)
}
