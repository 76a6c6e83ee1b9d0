//! Small pieces of the page's own sentences.

/// `1 move`, `2 moves`
pub fn count(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
