//! The titles and comments above the first of some lines of numbers. They are held until that row
//! shows its separator and its width. Then one may be the heading, and any other is skipped only if
//! it cannot be one.

use jugs_kit::read::Quoted;

use super::cells::stands_for_a_number;
use super::heading::Heading;
use super::names::Names;
use super::row::{Row, SPACES};
use super::{Fault, Result, comment};
use crate::{Column, Format};

const MOST_LINES: usize = 100_000;

#[derive(Debug, Default)]
pub struct Titles {
    lines: Vec<Held>,
    /// The line of the count of cases. A file with one is in the judge's format.
    pub count_line: u64,
}

#[derive(Debug)]
pub struct Held {
    /// For a comment, what follows its `#`.
    pub text: String,
    pub line: u64,
    pub is_comment: bool,
}

impl Titles {
    pub fn hold(&mut self, held: Held) -> Result {
        if self.lines.len() == MOST_LINES {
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
            if held.is_comment && held.lists_the_columns(format.columns) {
                comment::check_order(&held.text, format.columns, heading.as_ref())
                    .map_err(|fault| fault.at(held.line))?;
            }
            let is_cleared = held.line < self.count_line || held.is_comment && heading.is_some();
            if !is_cleared && held.could_be_heading(row, format.columns) {
                return Err(Fault::Unclear { text: held.text.trim().into(), format }.at(held.line));
            }
        }
        Ok(heading)
    }

    /// Tells the user of the last title.
    pub fn note(&self) -> Option<String> {
        let Held { text, line, .. } = self.lines.iter().rfind(|held| !held.is_comment)?;
        Some(format!("skipped the title on line {line}: {}", Quoted::from(text.trim())))
    }
}

impl Held {
    fn heading(&self, row: &Row<'_>, columns: &'static [Column]) -> Option<Heading> {
        let heading = |names| Heading::new(names, &self.text, self.line);
        if self.is_comment {
            let mut as_wide = comment::as_names(&self.text, columns).filter(|it| it.fit(row));
            return as_wide.find_map(heading);
        }
        let names = |text| Names::of(&Row::new(text, row.separator), columns);
        // The row's width tells whether `# of moves` is a cell or a comment.
        let as_wide = heading(names(&self.text)).filter(|heading| heading.names.fit(row));
        let found = as_wide.or_else(|| heading(names(comment::before(&self.text))))?;
        // R quotes every name, and leaves out the one over its rows' own names.
        let is_by_r = self.text.starts_with('"') && row.is_quoted;
        if is_by_r && row.cells.len() == found.names.cells.len() + 1 {
            let cells = [vec![String::new()], found.names.cells].concat();
            return heading(Names::new(cells, found.names.separator, columns));
        }
        // pandas prints spaces over its index, so a name of two words could shift the others.
        let has_unnamed_index = self.text.starts_with(' ') && !row.is_indented;
        let has_other_words = row.separator == SPACES && found.names.cells.len() > columns.len();
        (!(has_unnamed_index && has_other_words)).then_some(found)
    }

    fn lists_the_columns(&self, columns: &'static [Column]) -> bool {
        comment::as_names(&self.text, columns).any(|it| it.are_a_list() && it.places().is_some())
    }

    /// Whether it could be a heading with unknown names, or a damaged row.
    fn could_be_heading(&self, row: &Row<'_>, columns: &'static [Column]) -> bool {
        let pieces = self.text.split(|c: char| c.is_whitespace() || ",;|/:".contains(c));
        let words = pieces.filter(|piece| piece.contains(char::is_alphabetic)).count();
        let filled_cells = |names: &Names| names.cells.iter().filter(|it| !it.is_empty()).count();
        if self.is_comment {
            let is_as_wide = |names: Names| filled_cells(&names) >= 2 && names.fit(row);
            // Between spaces, `big jug small` would count as two names.
            let word_count = comment::unlabelled(&self.text).split_whitespace().count();
            let has_as_many_words = word_count == row.filled && word_count >= 2;
            // With no words, it is a case that has been commented out.
            return words > 0
                && (has_as_many_words || comment::as_names(&self.text, columns).any(is_as_wide));
        }
        let names = Names::of(&Row::new(&self.text, row.separator), columns);
        let is_cut_like_row = names.separator == row.separator && row.separator != SPACES;
        let is_like_heading =
            words >= columns.len() || is_cut_like_row && filled_cells(&names) >= 2;
        let may_hold_rows = self.text.contains('\n') && self.text.contains(char::is_numeric);
        is_like_heading
            || may_hold_rows
            || numbers(&names) >= 2
            || has_digits_but_no_word(&self.text)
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
