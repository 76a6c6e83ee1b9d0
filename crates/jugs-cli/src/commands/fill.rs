use std::iter::zip;

use anyhow::{Context, Result};
use jugs::Fill;

use super::show::Show;
use crate::input::{self, Block, Format, Row, STAND_IN, whole_number};
use crate::judge::{fill_answers, write_fill};
use crate::output::{Output, Text};
use crate::plan::Plan;
use crate::words::{count, measuring};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// Two empty jugs, a full one and the target, each up to 10^18. Without them, cases are read
    /// in the judge's format: a count, then `a b c d` for each
    #[arg(num_args = 4, value_names = ["A", "B", "C", "D"], value_parser = whole_number, action = clap::ArgAction::Set)]
    numbers: Option<Vec<u64>>,
    #[command(flatten)]
    show: Show,
}

const EXAMPLES: &str = "\
If no jug can hold the target, the answer is for the largest amount below it that one can.

Examples:
  jugs fill 96 97 199 62
  jugs fill 3 5 8 4 --plan --svg plan.svg
  jugs fill --input cases.csv --json";

impl Args {
    pub fn run(self, out: &mut Output) -> Result<()> {
        let show = &self.show;
        if let Some(&[a, b, c, target]) = self.numbers.as_deref() {
            return answer([a, b, c], target, show, out);
        }
        input::read_from(show.input.as_deref(), Format::Fill, |block| {
            if show.plan {
                for Row { jugs: jugs @ [a, b, c], target, line } in block.rows() {
                    show.in_stream(
                        "Fill",
                        &[a, b, c, target],
                        |out| answer(jugs, target, show, out),
                        out,
                    )
                    .with_context(|| format!("line {line}"))?;
                }
            } else if show.json {
                answer_block(block, |row, fill| {
                    open_object(row.jugs, row.target, fill, &mut out.text).put("}\n");
                })?;
            } else {
                answer_block(block, |_, fill| write_fill(fill.poured, fill.amount, &mut out.text))?;
            }
            out.flush()
        })
    }
}

fn answer(jugs: [u64; 3], target: u64, show: &Show, out: &mut Output) -> Result<()> {
    let pours = jugs::fill_plan(jugs, target)?;
    show.check_length(pours.pours())?;
    let fill = pours.answer();
    let plan = Plan::of_fill(jugs, pours);
    show.present(
        Some(&plan),
        || sentence(target, fill),
        |text| open_object(jugs, target, fill, text),
        out,
    )
}

/// Answers the rows in order: the usual ones as one batch, and the others singly.
#[inline(always)]
fn answer_block(block: &Block, mut write: impl FnMut(Row, Fill)) -> Result<()> {
    for ((row, &case), small) in
        zip(zip(block.rows(), block.compact()), fill_answers(block.compact()))
    {
        let batched = Fill { amount: small.amount.into(), poured: small.poured.into() };
        write(row, if case == STAND_IN { jugs::fill(row.jugs, row.target)? } else { batched });
    }
    Ok(())
}

fn sentence(target: u64, Fill { amount, poured }: Fill) -> String {
    match poured {
        0 => measuring(target, amount, "no pouring"),
        _ => measuring(target, amount, &format!("{} of pouring", count(poured, "litre"))),
    }
}

/// All of a JSON object but its plan and its closing brace.
#[inline(always)]
fn open_object(jugs: [u64; 3], target: u64, fill: Fill, text: &mut Text) -> &mut Text {
    text.put(r#"{"jugs":["#).numbers(&jugs, ",").put(r#"],"target":"#).number(target);
    text.put(r#","amount":"#).number(fill.amount).put(r#","poured":"#).number(fill.poured)
}
