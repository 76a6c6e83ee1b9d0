//! What `fill`, `split` and `solve` share in showing an answer.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueHint;
use jugs_kit::{Answer, Solution, Text};

use crate::output::{self, Picture, PictureKind};

#[derive(clap::Args, Clone)]
pub struct ShowArgs {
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

impl ShowArgs {
    /// The slide if one is wanted, and the graph if there is a path for it. Files come first.
    pub fn pictures<'a>(&'a self, dot: Option<&'a Path>) -> Result<Vec<Picture<'a>>> {
        let graph = dot.map(|path| Picture::new(path, PictureKind::DOT));
        let slide = self.svg.as_deref().map(|path| Picture::new(path, PictureKind::SVG));
        let mut pictures = graph.into_iter().chain(slide).collect::<Result<Vec<_>>>()?;
        ensure!(
            pictures.iter().filter(|it| it.is_printed()).count() + usize::from(self.json) <= 1,
            "a picture sent to - cannot share standard output with --json or another picture"
        );
        if let [graph, slide] = &pictures[..] {
            ensure!(!graph.shares_file_with(slide), "give --svg and --dot each a file of its own");
        }
        pictures.sort_by_key(Picture::is_printed);
        Ok(pictures)
    }

    /// Prints an answer's text with its tables of moves.
    pub fn print_plans(&self, answer: &Answer, text: Text, out: &mut impl Write) -> Result<()> {
        let most = if self.all { u64::MAX } else { Text::MOST_MOVES };
        write!(out, "{}", text.most_moves(most).colour(self.colour))?;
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
