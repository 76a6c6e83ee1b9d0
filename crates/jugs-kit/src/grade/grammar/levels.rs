//! The forms of a jug, of an amount and of a state.

use super::super::Claim;
use super::super::words::Word::{self, *};
use super::Parser;
use crate::{MAX_JUGS, Place};

const NOUNS: [Word; 2] = [Jug, Cup];

impl Parser<'_> {
    /// The tap, the drain or a jug. A bare number is none: it could be a size or a position.
    pub(super) fn place(&mut self) -> Option<Place> {
        self.take(The);
        match self.peek()? {
            Tap => self.expect(Tap).map(|()| Place::Tap),
            Drain => self.expect(Drain).map(|()| Place::Drain),
            Number(_) | Spelt(_) => self.jug_by_size().map(Place::Jug),
            _ => self.jug_by_name().map(Place::Jug),
        }
    }

    /// `B`, `jug B`, `Jug2`, `B (5 L)`
    fn jug_by_name(&mut self) -> Option<usize> {
        self.take_any(&NOUNS);
        let jug = self.jug_named(self.peek()?)?;
        self.advance();
        self.optional(|it| {
            it.expect(Open)?;
            let size = it.number()?;
            (it.unit() && it.sizes.get(jug) == Some(&size)).then(|| it.expect(Close))?
        });
        Some(jug)
    }

    /// Without a puzzle there are no sizes, and any name will do.
    pub(super) fn jug_named(&self, name: Word) -> Option<usize> {
        let jug = match name {
            Letter(letter) => self.names.find(letter.into())?,
            NumberedJug(number) => usize::try_from(number).ok()?.checked_sub(1)?,
            _ => return None,
        };
        (jug < self.sizes.len() || self.sizes.is_empty()).then_some(jug)
    }

    /// Whether a word looks like a jug's name, but is none. `L` is more often a unit.
    pub(super) fn is_unknown_jug(&self, word: Word) -> bool {
        let is_name = matches!(word, Letter(_) | NumberedJug(_)) && word != Letter(b'l');
        is_name && !self.sizes.is_empty() && self.jug_named(word).is_none()
    }

    /// `five-gallon bucket` or `5 L`, if just one jug has that size. But `5 litres` is an amount.
    fn jug_by_size(&mut self) -> Option<usize> {
        let size = self.number()?;
        self.take(Dash);
        let is_plural = self.peek() == Some(Litres);
        if !self.unit() || !self.take_any(&NOUNS) && is_plural {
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

    /// `(0, 5)` with a level for each jug, or `(B = 5, A: 0/3)` with the names of any.
    pub(super) fn levels(&mut self) -> Option<()> {
        self.expect(Open)?;
        let jugs = self.sizes.len();
        let mut levels = [None; MAX_JUGS];
        let mut unnamed = 0;
        self.phrase(&[Step, Colon]);
        self.skip(&[LineEnd]);
        for index in 0..jugs {
            let named = self.optional(|it| it.place().filter(|_| it.take(Colon)));
            unnamed += usize::from(named.is_none());
            let Place::Jug(jug) = named.unwrap_or(Place::Jug(index)) else { return None };
            let size = *self.sizes.get(jug)?;
            let level = self.amount()?;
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
