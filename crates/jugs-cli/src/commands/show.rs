//! What `fill`, `split` and `solve` share in showing an answer.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueHint;
use jugs_kit::{Answer, BestPlans, Solution, Text};

use crate::output::{self, FileKind};

#[derive(clap::Args, Clone)]
pub struct Show {
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// List every move of the plan, however long it is
    #[arg(long)]
    pub all: bool,
    /// Draw the puzzle on the command line as a slide; - prints it in place of the answer
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    pub svg: Option<PathBuf>,
    #[arg(skip = output::is_coloured())]
    colour: bool,
}

/// A picture that is asked for, and where it goes.
pub struct Picture<'a> {
    pub path: &'a Path,
    pub kind: &'static FileKind,
    pub draw: fn(&Answer) -> Result<String>,
}

impl Show {
    /// Draws the slide if one is wanted, and any `other` picture. Then `print` prints the answer,
    /// unless a picture takes its place.
    pub fn draw_and<W: Write>(
        &self,
        other: Option<Picture<'_>>,
        answer: impl FnOnce() -> Result<Answer>,
        out: &mut W,
        print: impl FnOnce(&Answer, &mut W) -> Result<()>,
    ) -> Result<()> {
        let draw = |answer: &Answer| Ok(answer.slide().to_string());
        let slide = self.svg.as_deref().map(|path| Picture { path, kind: &FileKind::SVG, draw });
        let (printed, saved): (Vec<_>, Vec<_>) =
            other.into_iter().chain(slide).partition(|picture| picture.path == "-");
        ensure!(
            printed.len() + usize::from(self.json) <= 1,
            "a picture sent to - cannot share standard output with --json or another picture"
        );
        saved.iter().try_for_each(|it| output::check_picture_file(it.path, it.kind))?;

        let answer = answer()?;
        for Picture { path, draw, .. } in saved {
            let picture = draw(&answer)?;
            output::save(path, |file| Ok(file.write_all(picture.as_bytes())?))?;
        }
        match printed.first() {
            Some(picture) => Ok(out.write_all((picture.draw)(&answer)?.as_bytes())?),
            None => print(&answer, out),
        }
    }

    /// Prints the answer in words, with its table of moves, or with those of the best plans.
    pub fn print_plans(
        &self,
        answer: &Answer,
        plans: Option<&BestPlans>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let most = if self.all { u64::MAX } else { Text::MOST_MOVES };
        write!(out, "{}", answer.text().plans(plans).most_moves(most).colour(self.colour))?;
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
