use jugs::tap::Goal;
use jugs_cases::Recipe;
use jugs_kit::Printer;

use crate::tap::{self, Moves};
use crate::{Case, Cases, Column, Domain, Error, Format, Framing, Judge, recipes};

/// Pots, POJ 3414.
pub struct Poj3414;

const COLUMNS: [Column; 3] = [Column::size("A"), Column::size("B"), Column::target("C")];

const MOVES: Moves = Moves {
    fill: ["FILL(1)", "FILL(2)"],
    empty: ["DROP(1)", "DROP(2)"],
    pour: ["POUR(1,2)", "POUR(2,1)"],
};

impl Judge for Poj3414 {
    fn name(&self) -> &'static str {
        "poj3414"
    }

    fn title(&self) -> &'static str {
        "POJ 3414: a shortest plan that measures an amount with a tap"
    }

    fn format(&self) -> Format {
        Format { columns: &COLUMNS, framing: Framing::Bare }
    }

    fn domain(&self) -> Domain {
        let rule = "numbers from 1 to 100, with C at most the larger of A and B";
        Domain { width: 3, largest: 100, most_cases: 1, last: Some(|a, b| 1..=a.max(b)), rule }
    }

    fn sample(&self) -> &'static [Case] {
        &[Case([3, 5, 4, 0])]
    }

    fn traps(&self) -> Vec<Case> {
        tap::traps(self.domain())
    }

    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        recipes::cases(self, tap::COST, recipe)
    }

    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        for (index, &case @ Case([_, _, target, _])) in cases.iter().enumerate() {
            match tap::plan(index, case, Goal::Amount(target))? {
                Some(plan) => MOVES.write(plan.clone(), out.number(plan.pours()).put("\n"))?,
                None => _ = out.put("impossible\n"),
            }
        }
        Ok(())
    }

    fn is_terse(&self) -> bool {
        false
    }
}
