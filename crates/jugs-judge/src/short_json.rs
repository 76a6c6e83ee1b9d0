//! The short JSON lines of `jugs fill` and `jugs split`. They come by the million, and so are written
//! by hand.

use std::io;
use std::iter::zip;

use jugs_kit::{Answer, Printer, Solution};

use crate::judges::fill::{Answers, each_batch};
use crate::{Case, Error, Fill, Split};

/// A judge whose cases also have a line of JSON each.
pub trait ShortJson: crate::Judge {
    /// Prints each case with its answer.
    fn print_json(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error>;

    /// Prints a case with the answer to its [puzzle](crate::Judge::puzzle), and the plan.
    fn print_json_plan(&self, case: Case, answer: &Answer, out: &mut Printer<'_>)
    -> io::Result<()>;
}

impl ShortJson for Fill {
    fn print_json(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        let mut line = |&case: &Case, fill| _ = fill_keys(case, fill, out.put("{")).put("}\n");
        each_batch(cases, |cases, answers| match answers {
            Answers::Small(answers) => {
                zip(cases, answers).for_each(|(case, &it)| line(case, it.into()))
            }
            Answers::Single(fill) => line(&cases[0], fill),
        })
    }

    fn print_json_plan(
        &self,
        case: Case,
        answer: &Answer,
        out: &mut Printer<'_>,
    ) -> io::Result<()> {
        let solution = answer.solution().expect("0 is always within a target");
        let fill = jugs::Fill { amount: solution.amount().unwrap_or(0), poured: solution.poured() };
        plan_key(answer, fill_keys(case, fill, out.put("{")))?;
        out.put("}\n").spill()
    }
}

impl ShortJson for Split {
    fn print_json(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        for (index, &case @ Case([s, n, m, _])) in cases.iter().enumerate() {
            let pours = jugs::split([s, n, m]).map_err(|error| Error::refused(index, error))?;
            split_keys(case, pours, out.put("{")).put("}\n");
        }
        Ok(())
    }

    fn print_json_plan(
        &self,
        case: Case,
        answer: &Answer,
        out: &mut Printer<'_>,
    ) -> io::Result<()> {
        plan_key(answer, split_keys(case, answer.solution().map(Solution::pours), out.put("{")))?;
        out.put("}\n").spill()
    }
}

#[inline(always)]
fn fill_keys<'a, 'b>(
    case: Case,
    fill: jugs::Fill,
    out: &'a mut Printer<'b>,
) -> &'a mut Printer<'b> {
    out.put(r#""jugs":["#).numbers(&case.0[..3], ",").put(r#"],"target":"#).number(case.0[3]);
    out.put(r#","amount":"#).number(fill.amount).put(r#","poured":"#).number(fill.poured)
}

#[inline(always)]
fn split_keys<'a, 'b>(
    case: Case,
    pours: Option<u64>,
    out: &'a mut Printer<'b>,
) -> &'a mut Printer<'b> {
    out.put(r#""jugs":["#).numbers(&case.0[..3], ",").put(r#"],"pours":"#);
    match pours {
        Some(pours) => out.number(pours),
        None => out.put("null"),
    }
}

fn plan_key(answer: &Answer, out: &mut Printer<'_>) -> io::Result<()> {
    out.put(r#","plan":"#);
    match answer.solution() {
        Some(solution) => solution.print_json_plan(out)?,
        None => _ = out.put("null"),
    }
    Ok(())
}
