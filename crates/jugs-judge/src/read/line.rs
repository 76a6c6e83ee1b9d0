//! What a line is, wherever it stands.

use std::borrow::Cow;

use memchr::memchr;

/// Takes the first line off some text, and returns it without its break.
#[inline(always)]
pub fn next<'a>(text: &mut &'a [u8]) -> &'a [u8] {
    let len = memchr(b'\n', text).map_or(text.len(), |at| at + 1);
    let mut line;
    (line, *text) = text.split_at(len);
    // Joined files have the marks that open and close a file anywhere: a byte-order mark, and Ctrl-Z.
    loop {
        line = match line {
            [rest @ .., b'\n' | b'\r' | 0x1a] | [0x1a, rest @ ..] => rest,
            [rest @ .., 0xef, 0xbb, 0xbf] | [0xef, 0xbb, 0xbf, rest @ ..] => rest,
            _ => return line,
        };
    }
}

/// A line outside a table, as text. Bytes of another encoding do no harm in a title or a note, and
/// no number can be read from them.
#[inline(always)]
pub fn text(line: &[u8]) -> Cow<'_, str> {
    // The wide forms are what Chinese keyboards type.
    let narrow = |c| match c {
        '，' => ',',
        '；' => ';',
        '\u{80}'.. if c.is_whitespace() => ' ',
        _ => c,
    };
    match str::from_utf8(line) {
        Ok(text) if text.is_ascii() => text.into(),
        _ => String::from_utf8_lossy(line).chars().map(narrow).collect(),
    }
}

/// Whether it has nothing but separators and empty quotes, or is a fence or rule of Markdown.
pub fn is_blank(text: &str) -> bool {
    let text = text.trim();
    let is_empty =
        text.bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"'))
            && text.matches('"').count().is_multiple_of(2);
    let is_rule = text.bytes().all(|byte| matches!(byte, b' ' | b'-' | b':' | b'|'))
        && (text.contains("---") || text.contains('|'));
    let is_fence = text.starts_with("```") || text.starts_with("~~~");
    is_empty || is_rule || is_fence && !text.contains(char::is_numeric)
}
