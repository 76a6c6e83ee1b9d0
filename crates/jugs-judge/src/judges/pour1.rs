use jugs_cases::Recipe;
use jugs_kit::{Goal, Printer, Puzzle};

use crate::{Case, Cases, Column, Domain, Error, Format, Framing, Judge, recipes, tap};

/// Pouring water, POUR1 on SPOJ and CodeChef.
pub struct Pour1;

const COLUMNS: [Column; 3] = [Column::size("a"), Column::size("b"), Column::target("c")];

impl Judge for Pour1 {
    fn name(&self) -> &'static str {
        "pour1"
    }

    fn title(&self) -> &'static str {
        "SPOJ and CodeChef POUR1: the fewest moves that measure an amount with a tap"
    }

    fn format(&self) -> Format {
        Format { columns: &COLUMNS, framing: Framing::CountedNumbers }
    }

    fn domain(&self) -> Domain {
        let rule = "numbers from 1 to 40000";
        Domain { width: 3, largest: 40_000, most_cases: 100, last: None, rule }
    }

    fn sample(&self) -> &'static [Case] {
        &[Case([5, 2, 3, 0]), Case([2, 3, 4, 0])]
    }

    fn traps(&self) -> Vec<Case> {
        tap::traps(self.domain())
    }

    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        recipes::cases(self, tap::COST, recipe)
    }

    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        for (index, &Case([a, b, target, _])) in cases.iter().enumerate() {
            let moves = jugs::tap::fewest_pours([a, b], target);
            match moves.map_err(|error| Error::refused(index, error))? {
                Some(moves) => out.number(moves).put("\n"),
                None => out.put("-1\n"),
            };
        }
        Ok(())
    }

    fn puzzle(&self, Case([a, b, target, _]): Case) -> Option<Puzzle> {
        Puzzle::with_tap(&[a, b], Goal::Amount(target)).ok()
    }
}
