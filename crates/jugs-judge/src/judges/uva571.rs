use std::io::Write;

use jugs::Plan;
use jugs::tap::Goal;

use crate::plans::{self, Lines, Spelling};
use crate::recipes::AnswerLength;
use crate::{Case, Column, Domain, Error, Flaw, Format, Framing, Judge, Mistake, Output, tap};

/// Jugs, UVa 571.
pub static UVA571: Judge = Judge {
    name: "uva571",
    alias: None,
    title: "UVa 571: any plan that measures an amount with a tap",
    format: Format {
        columns: &[
            Column::size("Ca", &["a", "jug1"]),
            Column::size("Cb", &["b", "jug2"]),
            Column::target("N"),
        ],
        framing: Framing::Bare,
    },
    domain: Domain {
        width: 3,
        largest: 1000,
        most_cases: usize::MAX,
        // The sizes are coprime if they can measure 1.
        last: Some(|a, b| {
            1..=if a <= b && tap::fewest_moves(Case([a, b, 1, 0])) > 0 { b } else { 0 }
        }),
        rule: "numbers from 1 to 1000, with Ca and N at most Cb, and coprime sizes",
    },
    sample: &[Case([3, 5, 4, 0]), Case([5, 7, 3, 0])],
    output: Output::Plan,
    traps: tap::traps,
    extremes: tap::extremes,
    cases: |judge, recipe| {
        let is_printed_so =
            |case| matches!(plan(0, case), Ok(Some(p)) if p.pours() == tap::fewest_moves(case));
        AnswerLength { is_printed_so, ..tap::ANSWER_LENGTH }.cases(judge, recipe)
    },
    answer,
    review: |cases, _, output| plans::review(cases, output, review),
    puzzle: |_| None,
};

const WORDS: Spelling = Spelling {
    moves: [["fill A", "fill B"], ["empty A", "empty B"], ["pour A B", "pour B A"]],
    keyword: "success",
};

fn answer(cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
    for (index, &case) in cases.iter().enumerate() {
        match plan(index, case)? {
            Some(plan) => {
                WORDS.write(plan, out)?;
                out.write_all(b"success\n")?;
            }
            // The judge sends no such case, and so has no word for it.
            None => out.write_all(b"impossible\n")?,
        }
    }
    Ok(())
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
