use jugs::tap::Goal;
use jugs_cases::Recipe;
use jugs_kit::words::count;
use jugs_kit::{Printer, Verdict};

use crate::plans::{self, Lines, Spelling};
use crate::review::quote;
use crate::{
    Case, Cases, Column, Domain, Error, Flaw, Format, Framing, Judge, Mistake, recipes, tap,
};

/// Pots, POJ 3414.
pub struct Poj3414;

const COLUMNS: [Column; 3] = [Column::size("A"), Column::size("B"), Column::target("C")];

const WORDS: Spelling = Spelling {
    moves: [["FILL(1)", "FILL(2)"], ["DROP(1)", "DROP(2)"], ["POUR(1,2)", "POUR(2,1)"]],
    keyword: "impossible",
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
            match plans::shortest(index, case, Goal::Amount(target))? {
                Some(plan) => WORDS.write(plan.clone(), out.number(plan.pours()).put("\n"))?,
                None => _ = out.put("impossible\n"),
            }
        }
        Ok(())
    }

    fn is_terse(&self) -> bool {
        false
    }

    fn has_many_outputs(&self) -> bool {
        true
    }

    fn review(&self, cases: &[Case], _right: &[u8], output: &[u8]) -> Option<Flaw> {
        plans::review(cases, output, review)
    }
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
        return Err(lines
            .next()
            .map_or(Mistake::Unfinished.into(), |line| WORDS.illegal(replay.moves, line)));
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
