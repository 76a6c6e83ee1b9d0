use std::io::Write;
use std::iter::zip;

use fearless_simd::{Level, dispatch};
use jugs::{FILL_TABLE_MAX, Fill, FillCase, SmallFill};

use crate::review::by_lines;
use crate::short_lines::{Line, write_each};
use crate::{Case, Cases, Column, Domain, Error, FillOrSplit, Format, Framing, Judge, Output};

/// Fill, UVa 10603.
pub static FILL: Judge = Judge {
    name: "fill",
    alias: Some("uva10603"),
    title: "UVa 10603: the fewest litres poured until one of three jugs holds an amount",
    format: Format {
        columns: &[
            Column::size("a", &["jug1"]),
            Column::size("b", &["jug2"]),
            Column::size("c", &["jug3", "full"]),
            Column::target("d"),
        ],
        framing: Framing::Counted,
    },
    domain: Domain {
        width: 4,
        largest: FILL_TABLE_MAX as u64,
        most_cases: usize::MAX,
        last: None,
        rule: "numbers from 1 to 200",
    },
    sample: &[Case([2, 3, 4, 2]), Case([96, 97, 199, 62])],
    output: Output::Line,
    traps: |_| TRAPS.map(Case).to_vec(),
    extremes: |_| EXTREMES.into_iter().flat_map(either_order).collect(),
    cases: |_, recipe| {
        let widen = |FillCase { jugs: [a, b, c], target }| [a, b, c, target].map(u16::from);
        Ok(Cases::new(jugs_cases::fill(recipe)?, widen))
    },
    answer: |cases, out| {
        write_answers(cases, out, |_, fill, line| {
            line.number(fill.poured).text(" ").number(fill.amount);
        })
    },
    review: |_, right, output| by_lines(right, output),
    puzzle: |case| FillOrSplit::Fill.puzzle(case).ok(),
};

const TRAPS: [[u64; 4]; 9] = [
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

/// Found by running the usual programs on every case, which `tests/judges/extremes.rs` can repeat.
const EXTREMES: [[u64; 4]; 7] = [
    [67, 135, 200, 167],  // the most states: 401 up to the goal, and 402 in all
    [100, 101, 200, 150], // the most litres to the goal
    [101, 103, 200, 100], // the most litres to any state, and the target is out of reach
    [1, 200, 200, 100],   // the most moves, and the most states that are pushed again
    [2, 197, 199, 198],   // the most of those before the goal
    [1, 199, 199, 200],   // with the target out of reach, the most moves
    [4, 198, 199, 200],   // and the most pushes
];

/// A program tries its moves in some order, so it matters which of the empty jugs comes first.
fn either_order([a, b, c, target]: [u64; 4]) -> [Case; 2] {
    [Case([a, b, c, target]), Case([b, a, c, target])]
}

/// Enough cases for a batch to run at full speed.
const BATCH: usize = 256;

/// Has `write` make a line of each case and its answer.
#[inline(always)]
pub fn write_answers(
    cases: &[Case],
    out: &mut dyn Write,
    write: impl Fn(Case, Fill, &mut Line<'_>),
) -> Result<(), Error> {
    for (first, cases) in zip((0..).step_by(BATCH), cases.chunks(BATCH)) {
        // One case alone is quicker without a batch, by a quarter of `jugs fill --plan --json`.
        let answers = if cases.len() > 1 { from_table(cases) } else { None };
        write_each(cases.iter().enumerate(), out, |(index, &case), line| {
            let Case([a, b, c, target]) = case;
            let fill = match &answers {
                Some(answers) => answers[index].into(),
                None => jugs::fill([a, b, c], target).map_err(Error::at(first + index))?,
            };
            write(case, fill, line);
            Ok::<(), Error>(())
        })?;
    }
    Ok(())
}

/// The answers to a batch, if the table has them all. Against single calls, it saves 25% of the time
/// of `jugs fill` on 3,000,000 cases.
fn from_table(cases: &[Case]) -> Option<[SmallFill; BATCH]> {
    let small = dispatch!(Level::new(), _ => narrowed(cases))?;
    let mut answers = [SmallFill::default(); BATCH];
    jugs::fill_batch(&small[..cases.len()], &mut answers[..cases.len()]).ok()?;
    Some(answers)
}

/// The cases in bytes, if they fit. They go by way of words, which the compiler puts on vectors.
#[inline(always)]
fn narrowed(cases: &[Case]) -> Option<[FillCase; BATCH]> {
    let mut words = [0; BATCH];
    let mut bits = 0;
    for (word, &Case([a, b, c, target])) in zip(&mut words, cases) {
        *word = (a | b << 8 | c << 16 | target << 24) as u32;
        bits |= a | b | c | target;
    }
    u8::try_from(bits).ok()?;
    Some(words.map(|word| {
        let [a, b, c, target] = word.to_le_bytes();
        FillCase { jugs: [a, b, c], target }
    }))
}
