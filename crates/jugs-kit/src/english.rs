//! Numbers with their nouns, for the kit's sentences and those of the front ends.

use std::fmt::{self, Display};

use crate::{Measure, Puzzle, Unit};

/// `1 move`, `2 moves`
pub fn count(number: impl Into<u128>, noun: &str) -> impl Display {
    let number = number.into();
    fmt::from_fn(move |f| write!(f, "{number} {noun}{}", if number == 1 { "" } else { "s" }))
}

/// `1 litre`, `2 gallons`
pub fn volume(number: impl Into<u128>, unit: Unit) -> impl Display {
    let number = number.into();
    let unit = if number == 1 { unit.singular() } else { unit.plural() };
    fmt::from_fn(move |f| write!(f, "{number} {unit}"))
}

/// So many moves or litres, whichever a puzzle minimizes.
pub fn cost(number: u128, puzzle: &Puzzle) -> impl Display {
    fmt::from_fn(move |f| match puzzle.measure() {
        Measure::Pours => count(number, "move").fmt(f),
        Measure::Litres => volume(number, puzzle.unit()).fmt(f),
    })
}

/// `3, 5 and 8`
pub(crate) fn listed(items: impl IntoIterator<Item: Display, IntoIter: Clone>) -> impl Display {
    let items = items.into_iter();
    fmt::from_fn(move |f| {
        let mut items = items.clone().peekable();
        items.next().map_or(Ok(()), |first| first.fmt(f))?;
        while let Some(item) = items.next() {
            f.write_str(if items.peek().is_some() { ", " } else { " and " })?;
            item.fmt(f)?;
        }
        Ok(())
    })
}
