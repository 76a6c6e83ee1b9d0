//! The forms of an amount and of a state.

use super::super::Claim;
use super::super::words::Word::*;
use super::Parser;
use crate::{MAX_JUGS, Place};

impl Parser<'_> {
    /// Any unit will do, since nothing is converted.
    pub(super) fn unit(&mut self) -> bool {
        self.take_any(&[Litre, Litres, Cup, Letter(b'l')])
    }

    /// `3`, `3 L`, `three litres`
    pub(super) fn amount(&mut self) -> Option<u64> {
        let amount = self.number()?;
        self.unit();
        Some(amount)
    }

    /// `(3 L)`. Without its unit, it could be the number of the next move.
    pub(super) fn in_brackets(&mut self) -> Option<u64> {
        self.expect(Open)?;
        let litres = self.number()?;
        (self.unit() && self.take(Close)).then_some(litres)
    }

    /// `(0, 5)` with a level for each jug, or `(B = 5, A: 0/3)` with the names of any.
    pub(super) fn levels(&mut self) -> Option<()> {
        self.expect(Open)?;
        self.phrase(&[Step, Colon]);
        self.skip(&[LineEnd]);
        self.bare_levels()?;
        self.comma();
        self.skip(&[LineEnd]);
        self.expect(Close)
    }

    /// What stands between the brackets.
    pub(super) fn bare_levels(&mut self) -> Option<()> {
        let jugs = self.sizes.len();
        let mut levels = [None; MAX_JUGS];
        let mut unnamed = 0;
        for index in 0..jugs {
            let named = self.optional(|it| it.place().filter(|_| it.take(Colon)));
            unnamed += usize::from(named.is_none());
            let Place::Jug(jug) = named.unwrap_or(Place::Jug(index)) else { return None };
            let size = *self.sizes.get(jug)?;
            let level = self.amount()?;
            if levels[jug].replace(level).is_some() || self.take(Slash) && self.amount()? != size {
                return None;
            }
            if index + 1 == jugs {
                break;
            }
            // Jugs that are named may be only some of them.
            if !self.comma() && matches!(self.peek(), Some(Close | LineEnd)) {
                break;
            }
        }
        if jugs == 0 || (unnamed != 0 && unnamed != jugs) {
            return None;
        }
        match levels[..jugs].iter().copied().collect() {
            Some(levels) => self.claims.push(Claim::State { levels, may_repeat: false }),
            None => {
                let holds = |jug| Some(Claim::Holds { jug, level: levels[jug]? });
                self.claims.extend((0..jugs).filter_map(holds));
            }
        }
        Some(())
    }

    /// A state that stands by itself. In `(0, 5) - fill B` it could come before the move or after.
    pub(super) fn state(&mut self) -> Option<()> {
        self.levels()?;
        let stands_apart = match self.peek() {
            None | Some(LineEnd | Comma | Close | Stop | Success) => true,
            Some(Open) => matches!(self.peek_at(1), Some(Number(_))),
            _ => self.is_before_arrow(),
        };
        (stands_apart && self.ends_in_state()).then_some(())
    }

    /// Whether an arrow comes next, or the `--` that may stand for one before a state.
    pub(super) fn is_before_arrow(&self) -> bool {
        self.peek() == Some(Arrow) || self.rest().take(3).eq([Dash, Dash, Open])
    }

    pub(super) fn ends_in_state(&self) -> bool {
        matches!(self.claims.last(), Some(Claim::State { .. }))
    }
}
