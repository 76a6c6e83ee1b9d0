//! What a line is, wherever it stands.

use std::borrow::Cow;

use super::row::{Row, SPACES, stands_for_a_number};

/// Some lines as text. Bytes of another encoding do no harm in a title or a note, and no number can
/// be read from them.
pub fn text(chunk: &[u8]) -> Cow<'_, str> {
    // The wide forms are what Chinese keyboards type.
    let narrow = |c| match c {
        '，' => ',',
        '；' => ';',
        '\u{80}'.. if c.is_whitespace() => ' ',
        _ => c,
    };
    match str::from_utf8(chunk) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => String::from_utf8_lossy(chunk).chars().map(narrow).collect(),
    }
}

/// Whether it has nothing but separators, or is a fence or rule of Markdown.
pub fn is_blank(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_empty =
        text.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"'));
    let is_rule = text.bytes().all(|byte| matches!(byte, b' ' | b'-' | b':' | b'|'))
        && (text.contains("---") || text.contains('|'));
    let is_fence = text.starts_with("```") || text.starts_with("~~~");
    is_empty || is_rule || is_fence && !text.contains(char::is_numeric)
}

/// What follows the `#`, if the line is a comment. `is_case` tells whether some text reads as a case.
pub fn comment(text: &str, is_case: impl Fn(&str) -> bool) -> Option<&str> {
    let comment = text.trim_ascii_start().strip_prefix('#')?.trim_start_matches('#');
    let is_case_commented_out = || is_case(comment) && !is_case(text);
    (comment.starts_with(' ') || !is_like_a_row(text) || is_case_commented_out()).then_some(comment)
}

/// A row can start with `#` too: a spreadsheet writes `#REF!` or `#N/A` where it has no number.
fn is_like_a_row(text: &str) -> bool {
    let row = Row::new(text, SPACES);
    let cells = row.cells[..row.filled].iter();
    cells.filter(|cell| cell.is_empty() || stands_for_a_number(cell)).count() >= 3
}

/// `# why` and `#why` are comments after white space, but not `#1` or `#N/A`, nor after a quote.
pub fn before_comment(text: &str) -> &str {
    let Some((cells, comment)) = text.split_once('#') else { return text };
    let is_words = comment.chars().next().is_none_or(|c| c == ' ' || c.is_lowercase());
    if is_words && cells.ends_with([' ', '\t']) && !cells.contains('"') { cells } else { text }
}
