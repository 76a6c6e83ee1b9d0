//! What can be measured, as a table.

use std::fmt;

use super::line::{Line, digits};
use super::sentences::{avoiding, given, measure};
use crate::{Amounts, Reached};

impl fmt::Display for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, list } = self;
        writeln!(f, "Given: {}.", given(puzzle))?;
        writeln!(
            f,
            "Goal: each amount that a jug can hold{}, {}.",
            avoiding(puzzle),
            measure(puzzle)
        )?;

        let unit = puzzle.unit().plural();
        let width = |title: &str, column: fn(&Reached) -> u128| {
            title.len().max(digits(list.iter().map(column).fold(0, u128::max)))
        };
        let amount = width("amount", |it| it.amount.into());
        let litres = width(unit, |it| it.poured) + 2;
        let moves = width("moves", |it| it.pours.into()) + 2;
        writeln!(f, "{:>amount$}{unit:>litres$}{:>moves$}", "amount", "moves")?;
        let mut line = Line::new();
        list.iter().try_for_each(|it| {
            line.right(it.amount, amount).right(it.poured, litres).right(it.pours, moves).end(f)
        })
    }
}
