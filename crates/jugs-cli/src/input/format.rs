use clap::ValueEnum;

use super::fault::Fault;

/// Which judge's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// UVa 10603: a count, then `a b c d` for each case
    Fill,
    /// HDU 1495: `S N M` for each case, then `0 0 0`
    Split,
}

/// One valid case, at any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub jugs: [u64; 3],
    /// Always 0 in Split.
    pub target: u64,
    pub line: u64,
}

impl Row {
    pub(super) fn new([a, b, c, target]: [u64; 4], line: u64) -> Result<Self, Fault> {
        let jugs = [a, b, c];
        if jugs.contains(&0) { Err(Fault::ZeroJug) } else { Ok(Self { jugs, target, line }) }
    }
}

impl Format {
    /// How many numbers make a case.
    pub fn width(self) -> usize {
        match self {
            Self::Fill => 4,
            Self::Split => 3,
        }
    }

    pub fn columns(self) -> &'static str {
        match self {
            Self::Fill => "a b c d",
            Self::Split => "S N M",
        }
    }

    /// The column that a lower-case word in a heading stands for.
    pub(super) fn column(self, word: &str) -> Option<usize> {
        match (self, word) {
            (Self::Fill, "a") | (Self::Split, "s" | "bottle") => Some(0),
            (Self::Fill, "b") | (Self::Split, "n") => Some(1),
            (Self::Fill, "c") | (Self::Split, "m") => Some(2),
            (Self::Fill, "d" | "target" | "goal") => Some(3),
            _ => None,
        }
    }
}
