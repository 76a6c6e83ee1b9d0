//! The titles and headings above the first case.

use super::heading::Heading;
use super::layout::Layout;
use super::title::is_title;
use super::{Fault, Note};
use crate::Column;

#[derive(Clone, Debug, Default)]
pub struct Preamble {
    /// The last heading that named every column.
    pub layout: Option<Layout>,
    /// The last line with a cell for each column, which joined files repeat.
    pub heading: Option<String>,
    pub note: Option<Note>,
}

impl Preamble {
    /// Takes a line if it is a title or a heading, and says whether it was.
    pub fn take(&mut self, text: &str, line: u64, columns: &[Column]) -> Result<bool, Fault> {
        if !is_title(text, columns.len()) {
            return Ok(false);
        }
        let heading = Heading::read(text, columns)?;
        if self.layout.is_none() {
            self.note = Some(Note::Skipped { line, text: text.trim().into() });
        }
        self.keep(heading, text, line);
        Ok(true)
    }

    /// Some programs write their heading as a comment.
    pub fn take_comment(&mut self, comment: &str, line: u64, columns: &[Column]) {
        let text = comment.trim_start().trim_start_matches('#');
        if is_title(text, columns.len())
            && let Ok(heading @ Heading::Named(Layout { is_prose: false, .. })) =
                Heading::read(text, columns)
        {
            self.keep(heading, text, line);
        }
    }

    fn keep(&mut self, heading: Heading, text: &str, line: u64) {
        match heading {
            Heading::Title => {}
            Heading::Unnamed => self.heading = self.heading.take().or(Some(text.into())),
            Heading::Named(layout) => {
                self.heading = Some(text.into());
                self.layout = Some(layout).filter(|layout| !layout.is_plain());
                if self.layout.is_some() {
                    self.note = Some(Note::Columns { line, text: text.trim().into() });
                }
            }
        }
    }

    /// Sees the first row. Prose that names every column is only a title, unless the row fits it.
    pub fn close(&mut self, row: &str) {
        let is_title = |layout: &mut Layout| layout.is_prose && layout.case(row).is_err();
        if self.layout.take_if(is_title).is_some()
            && let Some(Note::Columns { line, text }) = self.note.take()
        {
            (self.heading, self.note) = (None, Some(Note::Skipped { line, text }));
        }
    }
}
