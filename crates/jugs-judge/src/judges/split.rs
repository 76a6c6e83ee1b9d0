use std::hint::select_unpredictable;

use jugs::SPLIT_TABLE_MAX;
use jugs_cases::{Recipe, SplitCase};
use jugs_kit::{Printer, Puzzle, Word};

use crate::{Case, Cases, Column, Domain, Error, Format, Framing, Judge};

/// Split, HDU 1495.
#[derive(Clone, Copy, Debug)]
pub struct Split;

const COLUMNS: [Column; 3] =
    [Column { aliases: &["bottle"], ..Column::size("S") }, Column::size("N"), Column::size("M")];

impl Split {
    /// The judge's numbers, without its promise that the bottle exactly fills both cups.
    pub const ANY_CUPS: Domain = Domain {
        width: 3,
        largest: SPLIT_TABLE_MAX as u64,
        most_cases: usize::MAX,
        last: None,
        rule: "numbers from 1 to 100",
    };
}

impl Judge for Split {
    fn name(&self) -> &'static str {
        "split"
    }

    fn title(&self) -> &'static str {
        "HDU 1495: the fewest moves that share a bottle in halves, with two cups"
    }

    fn format(&self) -> Format {
        Format { columns: &COLUMNS, framing: Framing::Closed }
    }

    fn domain(&self) -> Domain {
        Domain {
            last: Some(|bottle, cup| bottle.saturating_sub(cup)..=bottle.saturating_sub(cup)),
            rule: "numbers from 1 to 100, with S = N + M",
            ..Self::ANY_CUPS
        }
    }

    fn sample(&self) -> &'static [Case] {
        &[Case([7, 4, 3, 0]), Case([4, 1, 3, 0])]
    }

    fn traps(&self) -> Vec<Case> {
        let traps = [
            [8, 5, 3, 0],    // one half is measured a move before the other
            [8, 3, 5, 0],    // the cups come in either order
            [6, 2, 4, 0],    // an even bottle that cannot be split
            [2, 1, 1, 0],    // equal cups
            [12, 9, 3, 0],   // a common divisor
            [100, 1, 99, 0], // the costliest answer, in the last place of an array
        ];
        traps.map(Case).to_vec()
    }

    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        let widen = |SplitCase { vessels: [s, n, m] }| [s, n, m, 0].map(u16::from);
        Ok(Cases::new(jugs_cases::split(recipe)?, widen))
    }

    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        const NO: Word = Word::text("NO");
        const BREAK: Word = Word::text("\n");
        // The judge's own answers are short, and are printed without a guess at "NO".
        let done = out.words(cases, |&Case([s, n, m, _])| {
            let moves = jugs::split([s, n, m]).ok()?.unwrap_or(0);
            let number =
                (u128::from(moves) <= Word::LARGEST).then(|| Word::number(moves as u16))?;
            Some([select_unpredictable(moves > 0, number, NO).then(BREAK)])
        });
        for (index, &Case([s, n, m, _])) in cases.iter().enumerate().skip(done) {
            match jugs::split([s, n, m]).map_err(|error| Error::refused(index, error))? {
                Some(moves) => out.number(moves).put("\n"),
                None => out.put("NO\n"),
            };
        }
        Ok(())
    }

    fn puzzle(&self, Case([s, n, m, _]): Case) -> Option<Puzzle> {
        Puzzle::split([s, n, m]).ok()
    }
}
