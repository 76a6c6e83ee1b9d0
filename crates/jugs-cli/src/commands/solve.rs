use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::ValueHint;
use jugs_kit::read::Entry;
use jugs_kit::{Answer, BestPlans, Json, Puzzle, Text, best_plans, solve_watched};

use crate::input::answer_requests;
use crate::options::{PuzzleArgs, ShowArgs};
use crate::output::{Picture, json_line};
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
    show: ShowArgs,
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

/// An answer, with its best plans if those were asked for.
struct Solved {
    answer: Answer,
    plans: Option<BestPlans>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let Some(path) = &self.puzzle.input else { return self.answer_one(out) };
        answer_requests(path, out, |_| (), |entry, (), out| self.answer_entry(entry, out))
    }

    /// Answers the puzzle on the command line.
    fn answer_one(&self, out: &mut impl Write) -> Result<()> {
        let pictures = self.show.pictures(self.dot.as_deref())?;
        let solved @ Solved { answer, plans } = &self.solve(&self.puzzle.puzzle()?)?;
        pictures.iter().try_for_each(|picture| picture.draw(answer, out))?;
        if pictures.iter().any(Picture::is_printed) {
            return Ok(());
        } else if self.show.json {
            return Ok(json_line(&self.json(solved)?, out)?);
        }
        self.print_text(solved, out)?;
        let is_short = answer.solution().is_some_and(|it| it.pours() <= Text::MOST_MOVES);
        if self.show.all && is_short && plans.is_none() {
            tell(
                "tip: --all lists every move of one best plan; for the other plans, use --plans 10",
            );
        }
        let with_a_tap = self.puzzle.rules.and_tap().puzzle(answer.puzzle().goal().clone())?;
        Ok(write!(out, "{}", answer.tips(&with_a_tap))?)
    }

    /// Answers one of a file's puzzles.
    fn answer_entry(&self, Entry { line, request }: &Entry, out: &mut impl Write) -> Result<()> {
        let solved = self.solve(&request.puzzle)?;
        if self.show.json {
            return Ok(json_line(&request.reply(self.json(&solved)?), out)?);
        }
        match request.id() {
            Some(id) => writeln!(out, "Puzzle {id}:"),
            None => writeln!(out, "Line {line}:"),
        }?;
        self.print_text(&solved, out)?;
        Ok(writeln!(out)?)
    }

    fn solve(&self, puzzle: &Puzzle) -> Result<Solved> {
        let rules = &self.puzzle.rules;
        let Some(most) = self.plans.map(|most| if self.no_plan { 0 } else { most }) else {
            return Ok(Solved { answer: rules.search(puzzle, solve_watched)?, plans: None });
        };
        let plans = rules.search(puzzle, |puzzle, watch| best_plans(puzzle, most, watch))?;
        Ok(Solved { answer: plans.answer.clone(), plans: Some(plans) })
    }

    fn json<'a>(&self, Solved { answer, plans }: &'a Solved) -> Result<Json<'a>> {
        let json = answer.json().plans(plans.as_ref());
        if self.no_plan {
            return Ok(json.without_plan());
        }
        let length = self.show.check_length(answer, LONGEST_JSON_PLAN);
        length.map_err(|error| anyhow!("{error}, or --no-plan for the counts alone"))?;
        Ok(json)
    }

    fn print_text(&self, Solved { answer, plans }: &Solved, out: &mut impl Write) -> Result<()> {
        let text = answer.text().plans(plans.as_ref());
        if self.no_plan {
            return Ok(write!(out, "{}", text.without_plan())?);
        }
        self.show.print_plans(answer, text, out)
    }
}
