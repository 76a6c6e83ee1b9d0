//! The lines above the first row. They are held until that row shows its separator and its width.
//! Then one may be the heading, and any other is skipped only if it cannot be one.

use jugs_kit::read::Fault::Binary;
use jugs_kit::read::Quoted;

use super::heading::{Heading, Names, check_order};
use super::line::before_comment;
use super::row::{Row, SPACES, stands_for_a_number};
use super::{Fault, Result};
use crate::{Column, Format};

const MOST_LINES: usize = 100_000;

#[derive(Debug, Default)]
pub struct Preamble {
    lines: Vec<Held>,
    /// The line of the count of cases. A file with one is in the judge's format.
    pub count_line: u64,
}

#[derive(Debug)]
pub struct Held {
    pub text: String,
    pub line: u64,
    pub is_comment: bool,
}

impl Preamble {
    pub fn hold(&mut self, held: Held) -> Result {
        if held.text.contains('\0') {
            return Err(Fault::Text(Binary).at(held.line));
        } else if self.lines.len() == MOST_LINES {
            return Err(Fault::NoRow(MOST_LINES).at(held.line));
        }
        self.lines.push(held);
        Ok(())
    }

    /// The heading of the first row, if there is one. A line without `#` goes before one with it.
    pub fn heading(&self, row: &Row<'_>, format: Format) -> Result<Option<Heading>> {
        let latest_first = self.lines.iter().rev();
        let plain = latest_first.clone().filter(|held| !held.is_comment);
        let heading = plain.chain(latest_first).find_map(|held| held.heading(row, format.columns));
        let heading_line = heading.as_ref().map_or(0, |heading| heading.line);
        for held in self.lines.iter().filter(|held| held.line > heading_line) {
            if held.is_comment {
                check_order(&held.text, held.line, format.columns, heading.as_ref())?;
            }
            let is_cleared = held.line < self.count_line || held.is_comment && heading.is_some();
            if !is_cleared && held.could_be_heading(row, format.columns) {
                return Err(Fault::Unclear { text: held.text.trim().into(), format }.at(held.line));
            }
        }
        Ok(heading)
    }

    /// Names the heading, or else the last title.
    pub fn note(&self, heading: Option<&Heading>) -> Option<String> {
        let is_noted = |held: &&Held| heading.map_or(!held.is_comment, |it| it.line == held.line);
        let Held { text, line, .. } = self.lines.iter().rfind(is_noted)?;
        let did = heading.map_or("skipped the title", |_| "took the columns by the heading");
        Some(format!("{did} on line {line}: {}", Quoted::from(text.trim())))
    }
}

impl Held {
    fn heading(&self, row: &Row<'_>, columns: &[Column]) -> Option<Heading> {
        let Self { text, line, is_comment } = self;
        let read = |part| Heading::new(Names::of(part, row.separator, columns), text, *line);
        // The row's width tells whether `# of moves` is a cell or a comment.
        let as_wide = read(text).filter(|heading| heading.names.fit(row));
        let heading = as_wide.or_else(|| read(before_comment(text)).filter(|_| !is_comment))?;
        // pandas prints spaces over its index, so a name of two words could shift the others.
        let has_unnamed_index = !is_comment && text.starts_with(' ') && !row.is_indented;
        let has_other_words = row.separator == SPACES && heading.names.cells.len() > columns.len();
        (!(has_unnamed_index && has_other_words)).then_some(heading)
    }

    /// Whether it could be a heading with unknown names, or a damaged row.
    fn could_be_heading(&self, row: &Row<'_>, columns: &[Column]) -> bool {
        let names = Names::of(&self.text, row.separator, columns);
        let pieces = self.text.split(|c: char| c.is_whitespace() || ",;|/:".contains(c));
        let words = pieces.filter(|piece| piece.contains(char::is_alphabetic)).count();
        let filled_cells = names.cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_cut_like_row = names.separator == row.separator && row.separator != SPACES;
        if !self.is_comment {
            let is_like_heading = words >= columns.len() || is_cut_like_row && filled_cells >= 2;
            return is_like_heading || numbers(&names) >= 2 || has_digits_but_no_word(&self.text);
        }
        let is_list = match names.separator {
            SPACES => names.known() > 0,
            _ => filled_cells >= 2 && (is_cut_like_row || names.are_single_words()),
        };
        let is_as_wide = names.fit(row) || self.text.split_whitespace().count() == row.filled;
        is_list && is_as_wide && words > 0
    }
}

/// Whether some cells are meant as a row, right or wrong, though no heading says so.
pub fn is_row(names: &Names) -> bool {
    let has = |is_kind: fn(char) -> bool| names.cells.iter().any(|cell| cell.contains(is_kind));
    numbers(names) >= 3 || has(char::is_numeric) && !has(char::is_alphabetic)
}

fn numbers(names: &Names) -> usize {
    names.cells.iter().filter(|cell| stands_for_a_number(cell)).count()
}

fn has_digits_but_no_word(text: &str) -> bool {
    let mut letters = text.split(|c: char| !c.is_alphabetic());
    text.contains(char::is_numeric) && letters.all(|run| run.chars().count() < 2)
}
