use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueHint;
use jugs_kit::read::Entry;
use jugs_kit::{Answer, BestPlans, Goal, Json, Text};

use super::puzzle::PuzzleArgs;
use super::rules::with_advice;
use super::show::{Picture, Show};
use crate::input::answer_requests;
use crate::output::{FileKind, Spinner, count, json_line};
use crate::tell;

const LONGEST_JSON_PLAN: u64 = 10_000_000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Count all the best plans, and list up to this many
    #[arg(long, value_name = "N")]
    plans: Option<usize>,
    /// Give only the counts
    #[arg(long, conflicts_with_all = ["all", "plan"])]
    no_plan: bool,
    /// Accepted as in `fill` and `split`, though the plan is shown anyway
    #[arg(long, hide = true)]
    plan: bool,
    #[command(flatten)]
    show: Show,
    /// Write every state and move as a graph for Graphviz; - prints it in place of the answer
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    dot: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

const EXAMPLES: &str = "\
Examples:
  jugs solve --jugs 3,5 --tap --target 4 --unit gallons    (the Die Hard puzzle)
  jugs solve --jugs 4,3 --tap --goal 2,_ --plans 10
  jugs solve --jugs 8,5,3 --halves --dot - | dot -Tpdf > states.pdf
  jugs solve --jugs 24,13,11,5 --goal 8,8,8,0 --minimize litres
  jugs solve --input puzzles.jsonl --json --no-plan";

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let Some(path) = &self.puzzle.input else {
            let draw = |answer: &Answer| Ok(answer.graph()?.to_string());
            let graph =
                self.dot.as_deref().map(|path| Picture { path, kind: &FileKind::DOT, draw });
            let answer = || self.puzzle.solve(&self.puzzle.puzzle()?);
            return self
                .show
                .draw_and(graph, answer, out, |answer, out| self.print_one(answer, out));
        };
        answer_requests(path, out, |_| (), |entry, (), out| self.print_entry(entry, out))
    }

    /// Answers one of a file's puzzles.
    fn print_entry(&self, Entry { line, request }: &Entry, out: &mut impl Write) -> Result<()> {
        let answer = self.puzzle.solve(&request.puzzle)?;
        let plans = self.best_plans(&answer)?;
        if self.show.json {
            return Ok(json_line(&request.reply(self.json(&answer, plans.as_ref())?), out)?);
        }
        match request.id() {
            Some(id) => writeln!(out, "Puzzle {id}:"),
            None => writeln!(out, "Line {line}:"),
        }?;
        self.print_text(&answer, plans.as_ref(), out)?;
        Ok(writeln!(out)?)
    }

    fn best_plans(&self, answer: &Answer) -> Result<Option<BestPlans>> {
        let listed = self.plans.map(|most| if self.no_plan { 0 } else { most });
        let find = |most| jugs_kit::best_plans(answer.puzzle(), most, Spinner::watcher());
        listed.map(find).transpose().map_err(with_advice)
    }

    fn print_one(&self, answer: &Answer, out: &mut impl Write) -> Result<()> {
        let plans = self.best_plans(answer)?;
        if self.show.json {
            return Ok(json_line(&self.json(answer, plans.as_ref())?, out)?);
        }
        self.print_text(answer, plans.as_ref(), out)?;
        let is_short = answer.solution().is_some_and(|it| it.pours() <= Text::MOST_MOVES);
        if self.show.all && is_short && plans.is_none() {
            tell(
                "tip: --all lists every move of one best plan; for the other plans, use --plans 10",
            );
        }
        Ok(print_tips(answer, out)?)
    }

    fn json<'a>(&self, answer: &'a Answer, plans: Option<&'a BestPlans>) -> Result<Json<'a>> {
        let json = answer.json().plans(plans);
        if self.no_plan {
            return Ok(json.without_plan());
        }
        let length = self.show.check_length(answer, LONGEST_JSON_PLAN);
        length.map_err(|error| anyhow!("{error}, or --no-plan for the counts alone"))?;
        Ok(json)
    }

    fn print_text(
        &self,
        answer: &Answer,
        plans: Option<&BestPlans>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        if self.no_plan {
            write!(out, "{}", answer.text().plans(plans).without_plan())
        } else {
            self.show.print_plans(answer, plans, out)
        }
    }
}

/// Says how a puzzle with no solution may have been meant.
fn print_tips(answer: &Answer, out: &mut impl Write) -> io::Result<()> {
    if let Some(solution) = answer.with_a_tap() {
        let is_empty = solution.puzzle().levels() != answer.puzzle().levels();
        let start = if is_empty { " and empty jugs" } else { "" };
        let moves = count(solution.pours(), "move");
        writeln!(out, "With a tap{start} (--tap), it takes {moves}.")?;
    }
    if let Some(Goal::Total(total)) = answer.as_a_total().as_ref().map(|it| it.goal()) {
        writeln!(out, "The jugs can hold that much together: for that goal, use --total {total}.")?;
    }
    Ok(())
}
