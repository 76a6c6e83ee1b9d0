use std::iter::zip;

use jugs::{FILL_TABLE_MAX, FillCase, SmallFill};
use jugs_cases::Recipe;
use jugs_kit::{Printer, Puzzle, Word};

use crate::{Case, Cases, Column, Domain, Error, Format, Framing, Judge};

/// Fill, UVa 10603.
#[derive(Clone, Copy, Debug)]
pub struct Fill;

const COLUMNS: [Column; 4] = [
    Column::size("a"),
    Column::size("b"),
    Column { aliases: &["full"], ..Column::size("c") },
    Column::target("d"),
];

/// Enough cases for a batch to run at full speed.
const BATCH: usize = 256;

impl Judge for Fill {
    fn name(&self) -> &'static str {
        "fill"
    }

    fn title(&self) -> &'static str {
        "UVa 10603: the fewest litres poured until one of three jugs holds an amount"
    }

    fn format(&self) -> Format {
        Format { columns: &COLUMNS, framing: Framing::Counted }
    }

    fn domain(&self) -> Domain {
        let (largest, rule) = (FILL_TABLE_MAX.into(), "numbers from 1 to 200");
        Domain { width: 4, largest, most_cases: usize::MAX, last: None, rule }
    }

    fn sample(&self) -> &'static [Case] {
        &[Case([2, 3, 4, 2]), Case([96, 97, 199, 62])]
    }

    fn traps(&self) -> Vec<Case> {
        let traps = [
            [1, 85, 150, 49],     // fewer moves pour more
            [10, 44, 66, 15],     // a state is met again at a higher cost
            [2, 4, 8, 5],         // the target is out of reach
            [2, 3, 4, 5],         // it is more than all the water
            [3, 4, 5, 5],         // it is there from the start
            [4, 6, 8, 1],         // only 0 is below it
            [9, 2, 7, 3],         // a jug is larger than the full one
            [200, 200, 200, 200], // the last place of an array
            [100, 101, 200, 150], // the costliest answer
        ];
        traps.map(Case).to_vec()
    }

    fn cases(&self, recipe: &Recipe) -> Result<Cases, jugs_cases::Error> {
        let widen = |FillCase { jugs: [a, b, c], target }| [a, b, c, target].map(u16::from);
        Ok(Cases::new(jugs_cases::fill(recipe)?, widen))
    }

    fn answer(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        const SPACE: Word = Word::text(" ");
        const BREAK: Word = Word::text("\n");
        let line = |&SmallFill { poured, amount }: &SmallFill| {
            Some([Word::number(poured).then(SPACE), Word::number(amount).then(BREAK)])
        };
        each_batch(cases, |_, answers| match answers {
            Answers::Small(answers) => _ = out.words(answers, line),
            Answers::Single(fill) => {
                _ = out.number(fill.poured).put(" ").number(fill.amount).put("\n")
            }
        })
    }

    fn puzzle(&self, Case([a, b, c, target]): Case) -> Option<Puzzle> {
        Puzzle::fill([a, b, c], target).ok()
    }
}

/// The answers to a run of cases.
pub enum Answers<'a> {
    Small(&'a [SmallFill]),
    Single(jugs::Fill),
}

/// Answers the cases in order: by a batch where all of one are in the table, and else singly.
#[inline(always)]
pub fn each_batch(cases: &[Case], mut take: impl FnMut(&[Case], Answers<'_>)) -> Result<(), Error> {
    let mut compact = [FillCase { jugs: [1; 3], target: 1 }; BATCH];
    let mut answers = [SmallFill::default(); BATCH];
    for (batch, cases) in cases.chunks(BATCH).enumerate() {
        let (compact, answers) = (&mut compact[..cases.len()], &mut answers[..cases.len()]);
        let mut bits = 0;
        for (compact, &Case([a, b, c, target])) in zip(&mut *compact, cases) {
            *compact = FillCase { jugs: [a as u8, b as u8, c as u8], target: target as u8 };
            bits |= a | b | c | target;
        }
        if bits <= u8::MAX.into() && jugs::fill_batch(compact, answers).is_ok() {
            take(cases, Answers::Small(answers));
            continue;
        }
        for (index, case @ &Case([a, b, c, target])) in cases.iter().enumerate() {
            let fill = jugs::fill([a, b, c], target);
            let fill = fill.map_err(|error| Error::refused(batch * BATCH + index, error))?;
            take(&[*case], Answers::Single(fill));
        }
    }
    Ok(())
}
