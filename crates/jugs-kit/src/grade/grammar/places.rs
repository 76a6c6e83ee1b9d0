//! The forms of a place: the tap, the drain or a jug.

use super::super::words::Word::{self, *};
use super::Parser;
use crate::Place;

pub(super) const NOUNS: [Word; 2] = [Jug, Cup];

/// The place that a move names first.
#[derive(Clone, Copy)]
pub(super) struct First {
    pub place: Place,
    /// Whether its size follows it in brackets.
    has_size: bool,
}

impl Parser<'_> {
    /// The tap, the drain or a jug, and perhaps the jug's size, as in `B (5 L)`.
    pub(super) fn place(&mut self) -> Option<Place> {
        self.first_place().map(|first| first.place)
    }

    pub(super) fn first_place(&mut self) -> Option<First> {
        let place = self.bare_place()?;
        Some(self.perhaps_sized(place))
    }

    /// Takes `(5 L)`, if the place just read is a jug of that size.
    pub(super) fn perhaps_sized(&mut self, place: Place) -> First {
        let size = self.optional(|it| it.in_brackets().filter(|&size| it.is_size_of(place, size)));
        First { place, has_size: size.is_some() }
    }

    fn is_size_of(&self, place: Place, size: u64) -> bool {
        matches!(place, Place::Jug(jug) if self.sizes.get(jug) == Some(&size))
    }

    /// The other place of a move. In `pour B (5 L) into A (3 L)` both numbers are sizes. But in
    /// `pour B into A (3 L)` the 3 is what flows, and is left for the move to claim.
    pub(super) fn second_place(&mut self, first: First) -> Option<Place> {
        if first.place == Place::Tap {
            return self.place();
        }
        let place = self.bare_place()?;
        if first.has_size
            && matches!(place, Place::Jug(_))
            && let Some(size) = self.optional(Self::in_brackets)
        {
            return self.is_size_of(place, size).then_some(place);
        }
        Some(place)
    }

    /// A number alone is no place: it could be a size or a position.
    fn bare_place(&mut self) -> Option<Place> {
        self.take(The);
        match self.peek()? {
            Tap => self.expect(Tap).map(|()| Place::Tap),
            Drain => self.expect(Drain).map(|()| Place::Drain),
            Number(_) | Spelt(_) => self.jug_by_size().map(Place::Jug),
            _ => self.jug_by_name().map(Place::Jug),
        }
    }

    /// `B`, `jug B`, `Jug2`
    fn jug_by_name(&mut self) -> Option<usize> {
        self.take_any(&NOUNS);
        let jug = self.jug_named(self.peek()?)?;
        self.advance();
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
}
