/// Someone's text as a message shows it: in quotes, cut short, and with control and invisible
/// characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
#[display("\"{_0}\"")]
pub struct Quoted(String);

impl From<&str> for Quoted {
    fn from(text: &str) -> Self {
        Self(escaped(text, 40))
    }
}

pub(crate) fn escaped(text: &str, most_chars: usize) -> String {
    let mut shown = String::new();
    for (index, c) in text.chars().enumerate() {
        match c {
            _ if index == most_chars => return shown + "…",
            '\t' => shown.push(' '),
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
