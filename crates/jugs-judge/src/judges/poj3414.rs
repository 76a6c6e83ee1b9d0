use std::io::Write;

use jugs::tap::Goal;
use jugs_kit::Verdict;
use jugs_kit::english::count;

use crate::plans::{self, Lines, Spelling};
use crate::review::quote;
use crate::{Case, Column, Domain, Error, Flaw, Format, Framing, Judge, Mistake, Output, tap};

/// Pots, POJ 3414.
pub static POJ3414: Judge = Judge {
    name: "poj3414",
    alias: None,
    title: "POJ 3414: a shortest plan that measures an amount with a tap",
    format: Format {
        columns: &[Column::size("A", &["jug1"]), Column::size("B", &["jug2"]), Column::target("C")],
        framing: Framing::Bare,
    },
    domain: Domain {
        width: 3,
        largest: 100,
        most_cases: 1,
        last: Some(|a, b| 1..=a.max(b)),
        rule: "numbers from 1 to 100, with C at most the larger of A and B",
    },
    sample: &[Case([3, 5, 4, 0])],
    output: Output::Plan,
    traps: tap::traps,
    extremes: tap::extremes,
    cases: |judge, recipe| tap::ANSWER_LENGTH.cases(judge, recipe),
    answer,
    review: |cases, _, output| plans::review(cases, output, review),
    puzzle: |_| None,
};

const WORDS: Spelling = Spelling {
    moves: [["FILL(1)", "FILL(2)"], ["DROP(1)", "DROP(2)"], ["POUR(1,2)", "POUR(2,1)"]],
    keyword: "impossible",
};

fn answer(cases: &[Case], out: &mut dyn Write) -> Result<(), Error> {
    for (index, &case @ Case([_, _, target, _])) in cases.iter().enumerate() {
        match plans::shortest(index, case, Goal::Amount(target))? {
            Some(plan) => {
                writeln!(out, "{}", plan.pours())?;
                WORDS.write(plan, out)?;
            }
            None => out.write_all(b"impossible\n")?,
        }
    }
    Ok(())
}

fn review(case: Case, lines: &mut Lines<'_>) -> Result<(), Flaw> {
    let wrong = |why| Err(Flaw::new(Mistake::Wrong, why));
    let first = lines.next().ok_or(Mistake::Unfinished)?;
    let replay = WORDS.replay(case, lines);
    let par = replay.grade.par.map(|par| count(par, "move"));
    if first == WORDS.keyword.as_bytes() && replay.moves == 0 {
        return par.map_or(Ok(()), |par| wrong(format!("It is not impossible: it takes {par}.")));
    }
    let said = str::from_utf8(first).ok().and_then(|first| first.parse::<u64>().ok());
    let Some(said) = said.filter(|said| said.to_string().as_bytes() == first) else {
        let why = format!("The first line, {}, should be the number of moves.", quote(first));
        return Err(WORDS.misspelt(first, why));
    };
    let Some(par) = par else { return wrong("No plan reaches the goal.".into()) };
    if replay.moves < said && !replay.grade.is_success() {
        let line = lines.next().ok_or(Mistake::Unfinished)?;
        return Err(WORDS.illegal(replay.moves, line));
    }
    let moves = count(replay.moves, "move");
    if replay.moves != said {
        return wrong(format!("The first line says {said}, but the plan has {moves}."));
    }
    replay.meets_goal()?;
    match replay.grade.verdict {
        Verdict::Optimal => Ok(()),
        _ => wrong(format!("A shorter plan exists: this one has {moves}, and the best {par}.")),
    }
}
