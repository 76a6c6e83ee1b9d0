//! What a line is, wherever it stands.

use std::borrow::Cow;

use jugs_kit::read::Fault;

use super::row::{Row, is_number};

/// A line's text, without its break and the marks that open and close a file, which joined files have
/// anywhere.
///
/// Bytes of another encoding do no harm in a title or a note, and no number can be read from them.
pub fn text(line: &[u8]) -> Result<Cow<'_, str>, Fault> {
    if line.contains(&0) {
        return Err(Fault::Binary);
    }
    let is_mark = |c| matches!(c, '\r' | '\n' | '\x1a' | '\u{feff}');
    // Not copying a line, nor growing its list of cells, saves 30% of the time of a file with an index.
    if let Some(text) = str::from_utf8(line).ok().filter(|text| text.is_ascii()) {
        return Ok(text.trim_matches(is_mark).into());
    }
    // The wide forms are what Chinese keyboards type.
    Ok(String::from_utf8_lossy(line)
        .trim_matches(is_mark)
        .replace('，', ",")
        .replace('；', ";")
        .into())
}

/// What a line holds.
pub enum LineKind<'a> {
    /// Nothing but separators, or a fence or rule of Markdown.
    Blank,
    /// What follows the `#` that starts it.
    Comment(&'a str),
    /// Cells, up to any comment after them.
    Cells(&'a str),
}

impl<'a> LineKind<'a> {
    /// `is_case` tells whether some text reads as a case.
    pub fn of(text: &'a str, is_case: impl Fn(&str) -> bool) -> Self {
        let trimmed = text.trim();
        let has_only =
            |marks: &str| trimmed.chars().all(|c| c.is_whitespace() || marks.contains(c));
        let is_fence = (trimmed.starts_with("```") || trimmed.starts_with("~~~"))
            && !trimmed.contains(char::is_numeric);
        if has_only(",;|\"")
            || has_only("-:|") && (trimmed.contains("---") || trimmed.contains('|'))
            || is_fence
        {
            return Self::Blank;
        }
        if !trimmed.starts_with('#') {
            return Self::Cells(before_comment(text));
        }
        let comment = trimmed.trim_start_matches('#');
        let is_case_commented_out = || is_case(comment) && !is_case(text);
        if comment.starts_with(' ') || !is_like_a_row(text) || is_case_commented_out() {
            Self::Comment(comment)
        } else {
            Self::Cells(text)
        }
    }
}

/// A row can start with `#` too: a spreadsheet writes `#REF!` or `#N/A` where it has no number.
fn is_like_a_row(text: &str) -> bool {
    let is_for_a_number = |cell: &str| cell.is_empty() || cell.starts_with('#') || is_number(cell);
    Row::split(text, None).filled().iter().filter(|cell| is_for_a_number(cell)).count() >= 3
}

/// `# why` and `#why` are comments after white space, but not `#1` or `#N/A`, nor after a quote.
fn before_comment(text: &str) -> &str {
    match text.split_once('#') {
        Some((cells, comment))
            if cells.ends_with(char::is_whitespace)
                && !cells.contains('"')
                && comment.chars().next().is_none_or(|c| c == ' ' || c.is_lowercase()) =>
        {
            cells
        }
        _ => text,
    }
}
