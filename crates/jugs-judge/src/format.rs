//! How a judge lays out its input.

use itertools::Itertools;

/// The numbers of one case, in the judge's order. Those past its columns are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Case(pub [u64; 4]);

/// A judge's input format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    /// The three or four numbers of a case.
    pub columns: &'static [Column],
    /// What surrounds the cases.
    pub framing: Framing,
}

impl Format {
    /// The columns' names: `a b c d`.
    pub fn names(&self) -> String {
        self.columns.iter().map(|column| column.name).join(" ")
    }
}

/// One number of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// What the judge's statement calls it.
    pub name: &'static str,
    /// What else a heading may call it, in lower case.
    pub aliases: &'static [&'static str],
    /// Whether it is a jug's size, which cannot be 0.
    pub is_size: bool,
}

impl Column {
    /// A jug's size.
    pub(crate) const fn size(name: &'static str, aliases: &'static [&'static str]) -> Self {
        Self { name, aliases, is_size: true }
    }

    /// The amount to measure.
    pub(crate) const fn target(name: &'static str) -> Self {
        Self { name, aliases: &["target", "goal"], is_size: false }
    }
}

/// What tells a program where the cases end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Framing {
    /// A count, then one case a line.
    Counted,
    /// A count, then one number a line.
    CountedNumbers,
    /// One case a line, then a line of zeros.
    Closed,
    /// One case a line, to the end of the file.
    Bare,
}

impl Framing {
    pub(crate) fn has_count(self) -> bool {
        matches!(self, Self::Counted | Self::CountedNumbers)
    }
}
