use std::fmt;

use jugs::Fill;

use super::digits;

/// Every amount that three jugs can measure from Fill's start, upwards, each with the fewest litres
/// poured and the moves that those take.
#[derive(Clone, Debug)]
pub struct AmountList {
    jugs: [u64; 3],
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug)]
struct Line {
    fill: Fill,
    pours: u64,
}

/// Why an [`AmountList`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountsError {
    /// The list could be longer than [`AmountList::LONGEST`].
    #[error("these jugs could measure up to {0} amounts, above the limit of {limit}", limit = AmountList::LONGEST)]
    TooMany(u64),
    /// The jugs are not valid.
    #[error(transparent)]
    Jugs(#[from] jugs::Error),
}

impl AmountList {
    /// The most lines in a list: 0 to a million.
    pub const LONGEST: u64 = 1_000_001;

    /// The list for two empty jugs and a full one.
    pub fn new(jugs: [u64; 3]) -> Result<Self, AmountsError> {
        let amounts = jugs::amounts(jugs)?;
        if amounts.most_amounts() > Self::LONGEST {
            return Err(AmountsError::TooMany(amounts.most_amounts()));
        }
        let mut lines: Vec<_> =
            amounts.map(|plan| Line { fill: plan.answer(), pours: plan.pours() }).collect();
        lines.reverse();
        Ok(Self { jugs, lines })
    }

    /// A JSON object for each amount.
    pub fn json(&self) -> impl Iterator<Item = impl serde::Serialize> {
        #[derive(serde::Serialize)]
        struct Object {
            jugs: [u64; 3],
            amount: u64,
            poured: u128,
            pours: u64,
        }
        let jugs = self.jugs;
        self.lines.iter().map(move |&Line { fill: Fill { amount, poured }, pours }| Object {
            jugs,
            amount,
            poured,
            pours,
        })
    }
}

impl fmt::Display for AmountList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |title: &str, column: fn(&Line) -> u128| {
            title.len().max(digits(self.lines.iter().map(column).fold(0, u128::max)))
        };
        let amount = width("amount", |line| line.fill.amount.into());
        let litres = width("litres", |line| line.fill.poured) + 2;
        let moves = width("moves", |line| line.pours.into()) + 2;
        writeln!(f, "{:>amount$}{:>litres$}{:>moves$}", "amount", "litres", "moves")?;
        self.lines.iter().try_for_each(|Line { fill, pours }| {
            writeln!(f, "{:>amount$}{:>litres$}{pours:>moves$}", fill.amount, fill.poured)
        })
    }
}
