//! Small pieces of English, shared with the crates that build on this one.

use std::fmt::{self, Display};

/// `1 move`, `2 moves`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1.into() { "" } else { "s" }))
}

/// Foreign text made safe to show: cut short, with control and invisible characters escaped.
pub fn tamed(text: &str, most_chars: usize) -> String {
    let mut tamed = String::new();
    for c in text.chars().take(most_chars) {
        match c {
            '"' | '\'' | '\\' => tamed.push(c),
            _ => tamed.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(most_chars).is_some() {
        tamed.push('…');
    }
    tamed
}

/// A piece of the input, for a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", tamed(text, 40))
}
