//! The forms of a jug, of an amount and of a state.

use super::super::Claim;
use super::super::words::Word::*;
use super::Parser;
use crate::{MAX_JUGS, Place};

impl Parser<'_> {
    /// The tap, the drain or a jug. A bare number is none: it could be a size or a position.
    pub(super) fn place(&mut self) -> Option<Place> {
        self.take(The);
        match self.peek()? {
            Tap => self.expect(Tap).map(|()| Place::Tap),
            Drain => self.expect(Drain).map(|()| Place::Drain),
            Number(_) | Spelt(_) => self.jug_by_size().map(Place::Jug),
            _ => self.jug_by_letter().map(Place::Jug),
        }
    }

    /// `B`, `jug B`, `B (5 L)`
    fn jug_by_letter(&mut self) -> Option<usize> {
        self.noun();
        let names = self.names;
        let jug =
            self.take_as(|word| if let Letter(it) = word { names.find(it.into()) } else { None })?;
        self.optional(|it| {
            it.expect(Open)?;
            let size = it.number()?;
            (it.unit() && it.sizes.get(jug) == Some(&size)).then(|| it.expect(Close))?
        });
        Some(jug)
    }

    /// `five-gallon bucket` or `5 L`, if just one jug has that size. But `5 litres` is an amount.
    fn jug_by_size(&mut self) -> Option<usize> {
        let size = self.number()?;
        self.take(Dash);
        let is_plural = self.peek() == Some(Litres);
        if !self.unit() || !self.noun() && is_plural {
            return None;
        }
        let mut jugs = (0..self.sizes.len()).filter(|&jug| self.sizes[jug] == size);
        jugs.next().filter(|_| jugs.next().is_none())
    }

    /// Whether a size comes next, with no `the` or `jug` to show that it names one.
    pub(super) fn is_before_bare_size(&self) -> bool {
        let mut words = self.rest().take(4).filter(|&word| word != Dash);
        matches!(words.next(), Some(Number(_) | Spelt(_)))
            && !matches!(words.nth(1), Some(Jug | Cup))
    }

    fn noun(&mut self) -> bool {
        self.take(Jug) || self.take(Cup)
    }

    /// Any unit will do, since nothing is converted.
    pub(super) fn unit(&mut self) -> bool {
        self.take_as(|word| matches!(word, Litre | Litres | Cup | Letter(b'l')).then_some(()))
            .is_some()
    }

    /// `3`, `3 L`, `three litres`
    pub(super) fn amount(&mut self) -> Option<u64> {
        let amount = self.number()?;
        self.unit();
        Some(amount)
    }

    /// `(0, 5)` with a level for each jug, or `(B = 5, A: 0/3)` with the names of any.
    pub(super) fn levels(&mut self) -> Option<()> {
        self.expect(Open)?;
        let (jugs, mut levels, mut unnamed) = (self.sizes.len(), [None; MAX_JUGS], 0);
        self.optional(|it| it.expect(Step).and_then(|()| it.expect(Colon)));
        self.skip(&[LineEnd]);
        for index in 0..jugs {
            let named = self.optional(|it| it.place().filter(|_| it.take(Colon)));
            unnamed += usize::from(named.is_none());
            let Place::Jug(jug) = named.unwrap_or(Place::Jug(index)) else { return None };
            let (size, level) = (*self.sizes.get(jug)?, self.amount()?);
            if levels[jug].replace(level).is_some() || self.take(Slash) && self.amount()? != size {
                return None;
            }
            if !self.comma() && matches!(self.peek(), Some(Close | LineEnd)) {
                break;
            }
        }
        self.skip(&[LineEnd]);
        self.expect(Close).filter(|()| jugs > 0 && (unnamed == 0 || unnamed == jugs))?;
        match levels[..jugs].iter().copied().collect() {
            Some(state) => self.claims.push(Claim::State(state)),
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
            None | Some(LineEnd | Comma | Arrow | Close | Stop) => true,
            next => next == Some(Open) && matches!(self.peek_at(1), Some(Number(_))),
        };
        (stands_apart && self.ends_in_state()).then_some(())
    }

    pub(super) fn ends_in_state(&self) -> bool {
        matches!(self.claims.last(), Some(Claim::State(_)))
    }
}
