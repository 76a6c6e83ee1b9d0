//! Small pieces of English.

use std::fmt::{self, Display};

/// `1 pour`, `2 pours`.
pub fn count<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1.into() { "" } else { "s" }))
}

/// What it takes to measure a target, or the amount that stands in for it.
pub fn measuring(target: u64, amount: u64, effort: &str) -> String {
    let (wanted, got) = (count(target, "litre"), count(amount, "litre"));
    if amount == target {
        format!("Measuring {wanted} takes {effort}.")
    } else {
        format!(
            "No jug can hold exactly {wanted}. The closest below is {got}, which takes {effort}."
        )
    }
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
