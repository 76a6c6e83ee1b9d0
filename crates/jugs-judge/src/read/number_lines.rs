//! Lines of numbers, which is any input but a table: the judges' formats, bare rows with any
//! separator, and rows parted by spaces or bars under a heading.

use super::heading::Heading;
use super::row::{Numbers, Row};
use super::{Fault, Result, comment, line};
use crate::Column;

#[derive(Debug)]
pub struct NumberLines {
    pub columns: &'static [Column],
    /// That of the first row.
    pub separator: u8,
    pub heading: Option<Heading>,
}

impl NumberLines {
    /// Whether a line that has only numbers is a case as it stands.
    pub fn takes_plain_lines(&self) -> bool {
        self.heading.as_ref().is_none_or(|heading| !heading.reorders)
    }

    /// A line's numbers, unless it is blank, a comment or the heading again.
    #[inline(always)]
    pub fn numbers(&self, text: &str) -> Result<Option<Numbers>, Fault> {
        if let Some(comment) = self.comment(text) {
            if self.case(text).is_some() {
                return Err(Fault::CommentOrRow);
            } else if self.case(comment).is_none() {
                comment::check_order(comment, self.columns, self.heading.as_ref())?;
            }
            return Ok(None);
        }
        if let Some(numbers) = self.case(text) {
            return Ok(Some(numbers));
        }
        // Joined files repeat their heading.
        let is_heading = self.heading.as_ref().is_some_and(|heading| heading.text == text);
        if is_heading || line::is_blank(text) {
            return Ok(None);
        }
        self.numbers_in(&Row::new(comment::before(text), self.separator)).map(Some)
    }

    /// What follows the `#`, if the line is a comment.
    #[inline(always)]
    pub fn comment<'a>(&self, text: &'a str) -> Option<&'a str> {
        comment::of_line(text, |text| self.case(text).is_some())
    }

    /// A line's cells, without any comment after them.
    pub fn row<'a>(&self, text: &'a str) -> Row<'a> {
        match self.case(text) {
            Some(_) => Row::cut(text, self.separator),
            None => Row::new(comment::before(text), self.separator),
        }
    }

    /// The numbers of a line that is a case from end to end, at the file's separator.
    #[inline(always)]
    fn case(&self, text: &str) -> Option<Numbers> {
        let numbers = self.numbers_in(&Row::cut(text, self.separator)).ok()?;
        (numbers.len() == self.columns.len()).then_some(numbers)
    }

    /// A row's numbers in the judge's order. The closing zeros need not fit the heading.
    #[inline(always)]
    fn numbers_in(&self, row: &Row<'_>) -> Result<Numbers, Fault> {
        let is_zeros = || row.cells.iter().all(|&cell| matches!(cell, "0" | ""));
        match &self.heading {
            _ if row.is_open => Err(Fault::OpenQuoteInLine),
            Some(heading) if heading.reorders && !is_zeros() => {
                Ok(Numbers::from_slice(&heading.case(row)?.0[..self.columns.len()]))
            }
            _ => row.numbers(),
        }
    }
}
