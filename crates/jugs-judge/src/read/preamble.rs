//! The lines above the first case: a heading, comments and titles.

use super::heading::{Heading, HeadingCells, lists_another_order};
use super::row::{Row, is_number};
use super::{Error, Fault, Note};
use crate::Format;

/// What has stood above the first case so far.
#[derive(Debug, Default)]
pub struct Preamble {
    pub heading: Option<Heading>,
    /// A comment that is the heading if the first row is as wide.
    commented: Option<Heading>,
    /// A line that could be meant as the heading, and is refused unless one follows.
    unclear: Option<Error>,
    title: Option<Title>,
}

#[derive(Debug)]
struct Title {
    note: Note,
    cells: usize,
}

/// What the preamble comes to.
pub struct Summary {
    pub heading: Option<Heading>,
    pub note: Option<Note>,
    /// Under a line that is as wide, a long row has more columns, not more cases.
    pub may_be_whole_input: bool,
}

impl Preamble {
    pub fn take_comment(&mut self, text: &str, line: u64, format: Format) {
        let heading = Heading::new(&HeadingCells::of(text, format.columns), text, line);
        self.commented = heading.or(self.commented.take());
        if lists_another_order(text, format.columns, None) {
            let fault = Fault::CommentedOrder { text: text.trim().into(), format };
            self.unclear.get_or_insert(fault.at(line));
        }
    }

    /// Takes a line unless it is a row of numbers, right or wrong, and says whether it did.
    pub fn take(&mut self, text: &str, line: u64, format: Format) -> Result<bool, Error> {
        let names = HeadingCells::of(text, format.columns);
        let unclear = || Fault::Unclear { text: text.trim().into(), format }.at(line);
        if let Some(heading) = Heading::new(&names, text, line) {
            self.heading = Some(heading);
        } else if self.heading.is_some() {
            return Ok(false);
        } else if has_numbers(text, &names) {
            let has_words = names.cells.iter().any(|it| it.starts_with(char::is_alphabetic));
            return if has_words && self.commented.is_none() { Err(unclear()) } else { Ok(false) };
        } else if names.filled >= format.columns.len()
            && (names.mark.is_some() || names.has_most_columns())
            || names.filled == format.columns.len() && !has_capitalized_word(text)
        {
            self.unclear.get_or_insert_with(unclear);
        } else {
            let note = Note { is_heading: false, line, text: text.trim().into() };
            self.title = Some(Title { note, cells: names.filled });
        }
        Ok(true)
    }

    /// Ends the preamble at the first row, or with no text at the end of the input.
    pub fn end(self, first_row: &str) -> Result<Summary, Error> {
        let commented = self.commented.filter(|heading| heading.fits(&heading.split(first_row)));
        if let Some(heading) = self.heading.or(commented) {
            let note = Some(heading.note());
            return Ok(Summary { heading: Some(heading), note, may_be_whole_input: false });
        }
        self.unclear.map_or(Ok(()), Err)?;
        let cells = Row::split(first_row, None).filled().len();
        let may_be_whole_input = self.title.as_ref().is_none_or(|title| title.cells != cells);
        Ok(Summary { heading: None, note: self.title.map(|title| title.note), may_be_whole_input })
    }
}

/// Whether two cells are numbers, alone or after `=`, or there are digits and no word.
fn has_numbers(text: &str, names: &HeadingCells) -> bool {
    let values = names.cells.iter().filter_map(|cell| cell.rsplit('=').next());
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() > 1);
    values.filter(|value| is_number(value.trim())).count() >= 2
        || text.contains(char::is_numeric) && !has_word
}

/// Prose has a word such as `Sample`. Names of columns and a damaged row, such as `NaN` and `NA`, seldom do.
fn has_capitalized_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| {
        let rest = word.strip_prefix(char::is_uppercase).unwrap_or("");
        !rest.is_empty() && rest.chars().all(char::is_lowercase)
    })
}
