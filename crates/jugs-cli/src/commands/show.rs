//! What `fill`, `split` and `solve` share in showing an answer.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueHint;
use jugs_kit::{Answer, Solution, Text};

use crate::output::{self, FileKind};

#[derive(clap::Args, Clone)]
pub struct Show {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// List every move, however long the plan
    #[arg(long)]
    pub all: bool,
    /// Draw the puzzle on the command line as a slide; - prints it in place of the answer
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    pub svg: Option<PathBuf>,
    #[arg(skip = output::is_coloured())]
    colour: bool,
}

impl Show {
    /// Draws the picture if one is wanted, and then has `print` print the answer.
    pub fn draw_and<W: Write>(
        &self,
        answer: impl FnOnce() -> Result<Answer>,
        out: &mut W,
        print: impl FnOnce(&Answer, &mut W) -> Result<()>,
    ) -> Result<()> {
        let draw = |answer: &Answer, out: &mut dyn Write| Ok(write!(out, "{}", answer.slide())?);
        match self.svg.as_deref() {
            None => print(&answer()?, out),
            Some(path) if path == "-" => {
                ensure!(!self.json, "--svg - and --json cannot share standard output");
                draw(&answer()?, out)
            }
            Some(path) => {
                output::check_picture_file(path, &FileKind::SVG)?;
                let answer = answer()?;
                output::save(path, |file| draw(&answer, file))?;
                print(&answer, out)
            }
        }
    }

    /// Prints the answer in words, with its table of moves.
    pub fn print_plan(&self, answer: &Answer, out: &mut impl Write) -> io::Result<()> {
        let most = if self.all { u64::MAX } else { Text::MOST_MOVES };
        write!(out, "{}", answer.text().most_moves(most).colour(self.colour))?;
        if let Some(moves) = answer.solution().map(Solution::pours).filter(|&moves| moves > most) {
            writeln!(out, "{moves} moves in all; --all lists every one.")?;
        }
        Ok(())
    }

    /// Refuses a plan that would flood whatever reads its JSON, before any of it is written.
    pub fn check_length(&self, answer: &Answer, limit: u64) -> Result<()> {
        let moves = answer.solution().map_or(0, Solution::pours);
        ensure!(
            self.all || moves <= limit,
            "the plan has {moves} moves, above the limit of {limit}; add --all to list it anyway"
        );
        Ok(())
    }
}
