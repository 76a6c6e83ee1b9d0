use std::fmt;

/// Someone's text as a message shows it: in quotes, cut short, and with control and invisible
/// characters escaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        Self(escaped(text, 40))
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

pub(crate) fn escaped(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    let shown: String = chars.by_ref().take(most_chars).map(visible).collect();
    if chars.next().is_some() { shown + "…" } else { shown }
}

/// The character, or its escape if it is a control or invisible.
pub fn visible(c: char) -> String {
    if matches!(c, '"' | '\'' | '\\') { c.into() } else { c.escape_debug().collect() }
}
