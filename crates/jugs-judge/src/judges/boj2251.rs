use std::io::Write;
use std::iter::successors;

use crate::recipes::AnswerLength;
use crate::review::{by_lines, lines, quote, words};
use crate::{Case, Column, Domain, Error, Flaw, Format, Framing, Judge, Mistake, Output};

/// Baekjoon 2251.
pub static BOJ2251: Judge = Judge {
    name: "boj2251",
    alias: None,
    title: "Baekjoon 2251: every amount that the third jug can hold while the first is empty",
    format: Format {
        columns: &[
            Column::size("A", &["jug1"]),
            Column::size("B", &["jug2"]),
            Column::size("C", &["jug3", "full"]),
        ],
        framing: Framing::Bare,
    },
    domain: Domain {
        width: 3,
        largest: 200,
        most_cases: 1,
        last: None,
        rule: "numbers from 1 to 200",
    },
    sample: &[Case([8, 9, 10, 0])],
    output: Output::List,
    traps: |_| TRAPS.map(Case).to_vec(),
    extremes: |_| EXTREMES.map(Case).to_vec(),
    cases: |judge, recipe| ANSWER_LENGTH.cases(judge, recipe),
    answer,
    review: |_, right, output| review(right, output),
    puzzle: |_| None,
};

const TRAPS: [[u64; 4]; 13] = [
    [2, 5, 10, 0], // A and B cannot take all the water
    [5, 2, 10, 0], // nor are they alike
    [3, 7, 5, 0],  // B can, so 0 is an amount
    [7, 3, 5, 0],  // A can, but then it is not empty
    [4, 6, 13, 0], // a common divisor that C lacks
    [4, 6, 9, 0],  // which a full C then breaks
    [1, 1, 1, 0],  // the edges
    [200, 200, 200, 0],
    [1, 1, 200, 0],
    [200, 200, 1, 0],
    [200, 1, 200, 0],
    [1, 200, 200, 0],  // the longest list
    [99, 101, 200, 0], // a long way to the last amount
];

/// Found by running the usual programs on every case, which `tests/judges/extremes.rs` can repeat.
const EXTREMES: [[u64; 4]; 8] = [
    [3, 199, 200, 0], // the most states, 402, of which the last to be found can give an amount
    [199, 3, 200, 0],
    [5, 197, 200, 0], // the same, for other orders of trying the moves
    [197, 5, 200, 0],
    [1, 200, 200, 0], // the most moves
    [200, 1, 200, 0],
    [101, 103, 200, 0], // the most litres
    [103, 101, 200, 0],
];

const ANSWER_LENGTH: AnswerLength = AnswerLength {
    of: |case| amounts(case).count() as u64,
    cases_of_length: |length, domain, seed| {
        // Every list holds C and one amount more, and at most all that fit in B.
        let size = if (2..=domain.largest + 1).contains(&length) { u64::MAX } else { 0 };
        let cases = domain.up_to(size).shuffled(seed);
        let roomy = cases.filter(move |&Case([_, b, c, _])| length <= b.min(c) + 1);
        Box::new(roomy.filter(move |&case| amounts(case).count() as u64 == length))
    },
    is_printed_so: |_| true,
};

/// The longest list that is printed.
const MOST_AMOUNTS: usize = 1_000_000;

fn answer(cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
    let mut digits = itoa::Buffer::new();
    let mut list = String::new();
    for (index, &case @ Case([a, b, c, _])) in cases.iter().enumerate() {
        jugs::fill([a, b, c], 0).map_err(Error::at(index))?;
        list.clear();
        for (listed, amount) in amounts(case).enumerate() {
            if listed == MOST_AMOUNTS {
                let why = format!("the list is longer than the limit of {MOST_AMOUNTS} amounts");
                return Err(Error::Refused { index, why });
            }
            list.extend([digits.format(amount), " "]);
        }
        writeln!(out, "{}", list.trim_end())?;
    }
    Ok(())
}

/// In a long list, the difference has to be pointed out.
fn review(right: &[u8], output: &[u8]) -> Option<Flaw> {
    let flaw = by_lines(right, output)?;
    if flaw.mistake == Mistake::Layout || lines(output).count() != lines(right).count() {
        return Some(flaw);
    }
    let [right, list] = [right, output].map(|text| lines(text).nth(flaw.index).unwrap_or(text));
    let only_in = |one, other| words(one).find(|&word| words(other).all(|w| w != word));
    let why = match (only_in(right, list), only_in(list, right)) {
        (_, Some(word)) => format!("C cannot hold {} while A is empty.", quote(word)),
        (Some(word), _) => format!("The list lacks {}.", quote(word)),
        _ => "List each amount once, in ascending order.".into(),
    };
    Some(Flaw { mistake: Mistake::Wrong, why: Some(why), ..flaw })
}

/// C holds what B does not. Water beyond A + B never leaves C, and without it the amounts are
/// symmetric: B can hold, while A is empty, any that fits in it and that some jug can hold.
fn amounts(Case([a, b, c, _]): Case) -> impl Iterator<Item = u64> {
    let at_most = move |most| jugs::fill([a, b, c.min(a + b)], most).ok().map(|fill| fill.amount);
    successors(at_most(b), move |held| at_most(held.checked_sub(1)?)).map(move |held| c - held)
}
