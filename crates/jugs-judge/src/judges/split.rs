use std::io::Write;

use jugs::SPLIT_TABLE_MAX;
use jugs_cases::SplitCase;

use crate::review::by_lines;
use crate::short_lines::{Line, write_each};
use crate::{Case, Cases, Column, Domain, Error, FillOrSplit, Format, Framing, Judge, Output};

/// Split, HDU 1495.
pub static SPLIT: Judge = Judge {
    name: "split",
    alias: Some("hdu1495"),
    title: "HDU 1495: the fewest moves that share a bottle in halves, with two cups",
    format: Format {
        columns: &[
            Column::size("S", &["bottle", "total", "cola"]),
            Column::size("N", &["cup1"]),
            Column::size("M", &["cup2"]),
        ],
        framing: Framing::Closed,
    },
    domain: Domain {
        last: Some(|bottle, cup| bottle.saturating_sub(cup)..=bottle.saturating_sub(cup)),
        rule: "numbers from 1 to 100, with S = N + M",
        ..ANY_CUPS
    },
    sample: &[Case([7, 4, 3, 0]), Case([4, 1, 3, 0])],
    output: Output::Line,
    traps: |_| TRAPS.map(Case).to_vec(),
    extremes: |_| EXTREMES.map(Case).to_vec(),
    cases: |_, recipe| {
        let widen = |SplitCase { vessels: [s, n, m] }| [s, n, m, 0].map(u16::from);
        Ok(Cases::new(jugs_cases::split(recipe)?, widen))
    },
    answer: |cases, out| {
        write_answers(cases, out, |_, moves, line| {
            line.number_or(moves.unwrap_or(0), "NO");
        })
    },
    review: |_, right, output| by_lines(right, output),
    puzzle: |case| FillOrSplit::Split.puzzle(case).ok(),
};

/// Split's numbers, without the judge's promise that the bottle exactly fills both cups.
pub const ANY_CUPS: Domain = Domain {
    width: 3,
    largest: SPLIT_TABLE_MAX as u64,
    most_cases: usize::MAX,
    last: None,
    rule: "numbers from 1 to 100",
};

const TRAPS: [[u64; 4]; 6] = [
    [8, 5, 3, 0],    // one half is measured a move before the other
    [8, 3, 5, 0],    // the cups come in either order
    [6, 2, 4, 0],    // an even bottle that cannot be split
    [2, 1, 1, 0],    // equal cups
    [12, 9, 3, 0],   // a common divisor
    [100, 1, 99, 0], // the costliest answer, in the last place of an array
];

/// The tests run the usual programs on every case, and find none that needs more.
const EXTREMES: [[u64; 4]; 4] = [
    [100, 1, 99, 0], // the most states and moves
    [100, 99, 1, 0],
    [100, 49, 51, 0], // the most litres
    [100, 51, 49, 0],
];

/// Has `write` make a line of each case and its fewest moves, which are never 0.
#[inline(always)]
pub fn write_answers(
    cases: &[Case],
    out: &mut dyn Write,
    write: impl Fn(Case, Option<u64>, &mut Line<'_>),
) -> Result<(), Error> {
    write_each(cases.iter().enumerate(), out, |(index, &case @ Case([s, n, m, _])), line| {
        write(case, jugs::split([s, n, m]).map_err(Error::at(index))?, line);
        Ok(())
    })
}
