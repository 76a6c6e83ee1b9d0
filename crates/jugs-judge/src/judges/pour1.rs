use std::io::Write;

use jugs_kit::{Goal, Puzzle};

use crate::short_lines::write_each;
use crate::{Case, Column, Domain, Error, Format, Framing, Judge, Output, review, tap};

/// Pouring water, POUR1 on SPOJ and CodeChef.
pub static POUR1: Judge = Judge {
    name: "pour1",
    alias: None,
    title: "SPOJ and CodeChef POUR1: the fewest moves that measure an amount with a tap",
    format: Format {
        columns: &[Column::size("a", &["jug1"]), Column::size("b", &["jug2"]), Column::target("c")],
        framing: Framing::CountedNumbers,
    },
    domain: Domain {
        width: 3,
        largest: 40_000,
        most_cases: 100,
        last: None,
        rule: "numbers from 1 to 40000",
    },
    sample: &[Case([5, 2, 3, 0]), Case([2, 3, 4, 0])],
    output: Output::Line,
    traps: tap::traps,
    extremes: tap::extremes,
    cases: |judge, recipe| tap::ANSWER_LENGTH.cases(judge, recipe),
    answer,
    // SPOJ ignores extra white space.
    review: |_, right, output| review::by_words(right, output),
    puzzle: |Case([a, b, target, _])| Puzzle::with_tap(&[a, b], Goal::Amount(target)).ok(),
};

fn answer(cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
    write_each(cases.iter().enumerate(), out, |(index, &Case([a, b, target, _])), line| {
        match jugs::tap::fewest_pours([a, b], target).map_err(Error::at(index))? {
            Some(moves) => line.number(moves),
            None => line.text("-1"),
        };
        Ok(())
    })
}
