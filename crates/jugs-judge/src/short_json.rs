//! The short JSON lines of `jugs fill` and `jugs split`.
//!
//! Those without a plan come by the million, and are written by hand.

use std::io;
use std::iter::zip;

use jugs_kit::{Answer, Printer, Solution};
use serde::Serialize;

use crate::judges::fill::{Answers, each_batch};
use crate::{Case, Error, Fill, Split};

#[derive(Serialize)]
struct FillLine<'a, P> {
    jugs: &'a [u64],
    target: u64,
    amount: Option<u64>,
    poured: Option<u128>,
    plan: Option<P>,
}

#[derive(Serialize)]
struct SplitLine<'a, P> {
    jugs: &'a [u64],
    pours: Option<u64>,
    plan: Option<P>,
}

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
        let mut line = |&Case([a, b, c, target]): &Case, jugs::Fill { amount, poured }| {
            out.put(r#"{"jugs":["#).numbers(&[a, b, c], ",").put(r#"],"target":"#).number(target);
            out.put(r#","amount":"#).number(amount).put(r#","poured":"#).number(poured).put("}\n");
        };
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
        let solution = answer.solution();
        out.json_line(&FillLine {
            jugs: &case.0[..3],
            target: case.0[3],
            amount: solution.and_then(Solution::amount),
            poured: solution.map(Solution::poured),
            plan: solution.map(Solution::json_plan),
        })
    }
}

impl ShortJson for Split {
    fn print_json(&self, cases: &[Case], out: &mut Printer<'_>) -> Result<(), Error> {
        for (index, &Case([s, n, m, _])) in cases.iter().enumerate() {
            let pours = jugs::split([s, n, m]).map_err(|error| Error::refused(index, error))?;
            out.put(r#"{"jugs":["#).numbers(&[s, n, m], ",").put(r#"],"pours":"#);
            match pours {
                Some(pours) => out.number(pours).put("}\n"),
                None => out.put("null}\n"),
            };
        }
        Ok(())
    }

    fn print_json_plan(
        &self,
        case: Case,
        answer: &Answer,
        out: &mut Printer<'_>,
    ) -> io::Result<()> {
        let solution = answer.solution();
        let (pours, plan) = (solution.map(Solution::pours), solution.map(Solution::json_plan));
        out.json_line(&SplitLine { jugs: &case.0[..3], pours, plan })
    }
}
