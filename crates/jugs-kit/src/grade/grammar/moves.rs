//! The forms of a move. Each claims the move, and then whatever its wording says of it.

use super::super::Claim;
use super::super::words::Word::{self, *};
use super::Parser;
use super::places::First;
use crate::{Action, Place};

/// What a move is said to leave behind.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Full(Place),
    Empty(Place),
}

/// Whether a word opens a move, and can be no part of the one before.
pub(super) fn is_verb(word: Word) -> bool {
    matches!(word, Fill | Empty | Pour)
}

impl Parser<'_> {
    pub(super) fn action(&mut self) -> Option<()> {
        match (self.peek()?, self.peek_at(1)) {
            (Fill, _) => self.fill(),
            (Drain, Some(Arrow)) => self.arrow(),
            (Empty | Drain, _) | (Pour, Some(Out)) => self.empty(),
            (Pour, _) => self.pour(),
            (Open, _) => self.object(),
            _ => self.arrow(),
        }
    }

    /// `fill A`, `fill A to the brim from the tap`, `fill A from B`, `FILL(1)`
    fn fill(&mut self) -> Option<()> {
        self.advance();
        self.take(Up);
        let first = self.object_of_verb()?;
        let to = first.place;
        self.skip(&[Up, Adverb]);
        self.phrase(&[Into, The, Brim]);
        self.phrase(&[With, Water]);
        let from = if self.take(From) { self.second_place(first)? } else { Place::Tap };
        self.phrase(&[Into, The, Brim]);
        self.finish(Action { from, to }, Some(End::Full(to)))
    }

    /// `empty B`, `pour out B`, `empty B into A`, `DROP(2)`
    fn empty(&mut self) -> Option<()> {
        self.advance();
        self.take(Out);
        let first = self.object_of_verb()?;
        let from = first.place;
        self.skip(&[Out, Adverb]);
        let to = if self.take(Into) { self.second_place(first)? } else { Place::Drain };
        self.finish(Action { from, to }, Some(End::Empty(from)))
    }

    /// `pour B A`, `pour B → A`, `pour the remaining 3 litres of water from B into A`, `POUR(2,1)`
    fn pour(&mut self) -> Option<()> {
        self.advance();
        if let Some([from, to]) = self.arguments() {
            return self.finish(Action { from, to }, None);
        }
        self.comma();
        let is_all = self.phrase(&[The, Remaining]);
        let litres = self.optional(Self::amount_from);
        if is_all && litres.is_none() {
            self.expect(Water)?;
        }
        _ = self.take(Water) || self.phrase(&[The, Water]);
        // In `pour 5 L into A` the size could be an amount, but not in `pour 5 L into 3 L`.
        let is_plain = self.take(From) || litres.is_some() || !self.is_before_bare_size();
        let first = self.first_place()?;
        _ = self.take_any(&[Into, Arrow]) || self.comma();
        if !is_plain && !self.is_before_bare_size() {
            return None;
        }
        let (from, to) = (first.place, self.second_place(first)?);
        self.finish(Action { from, to }, is_all.then_some(End::Empty(from)))?;
        self.claims.extend(litres.map(Claim::Pours));
        Some(())
    }

    /// `3 litres of water from`
    fn amount_from(&mut self) -> Option<u64> {
        let litres = self.amount()?;
        self.phrase(&[Of, Water]);
        self.expect(From).map(|()| litres)
    }

    /// `B → A`, `B to A`, `tap → B`
    pub(super) fn arrow(&mut self) -> Option<()> {
        let first = self.first_place()?;
        if !self.take_any(&[Arrow, Into]) {
            return None;
        }
        let to = self.second_place(first)?;
        self.finish(Action { from: first.place, to }, None)
    }

    /// `{"from": 1, "to": "drain", "litres": 5}`, in any order. Numbers count the jugs from 0.
    fn object(&mut self) -> Option<()> {
        let (mut from, mut to, mut litres) = (None, None, None);
        self.expect(Open)?;
        self.skip(&[LineEnd]);
        loop {
            let key = self.take_as(Some)?;
            self.expect(Colon)?;
            let mut place = || {
                let number = self.digits().map(|jug| jug.try_into().unwrap_or(usize::MAX));
                number.map(Place::Jug).or_else(|| self.place())
            };
            match key {
                From if from.is_none() => from = Some(place()?),
                Into if to.is_none() => to = Some(place()?),
                Litres if litres.is_none() => litres = Some(self.digits()?),
                _ => return None,
            }
            if !self.comma() {
                break;
            }
        }
        self.skip(&[LineEnd]);
        self.expect(Close)?;
        self.claims.push(Claim::Move(Action { from: from?, to: to? }));
        self.claims.extend(litres.map(Claim::Pours));
        Some(())
    }

    /// `(B)`, `B`, or the `, "B"` of `["fill", "B"]`.
    fn object_of_verb(&mut self) -> Option<First> {
        if let Some([place]) = self.arguments() {
            return Some(self.perhaps_sized(place));
        }
        self.comma();
        self.first_place()
    }

    /// `(B, A)` or `(2,1)`, where numbers count the jugs from 1.
    fn arguments<const N: usize>(&mut self) -> Option<[Place; N]> {
        self.optional(|it| {
            it.expect(Open)?;
            let mut places = [Place::Tap; N];
            for place in &mut places {
                *place = it.optional(Self::place).or_else(|| it.position_of_jug())?;
                it.take_any(&[Comma, Arrow, Into]);
            }
            it.expect(Close).map(|()| places)
        })
    }

    /// A number that is no jug's position may well be a size, so it is not read.
    fn position_of_jug(&mut self) -> Option<Place> {
        let number = self.digits()?;
        self.jug_named(NumberedJug(number)).map(Place::Jug)
    }

    /// Claims a move, any amount in brackets after it, and how it ends: as an `until` says, or else
    /// as its verb implies.
    fn finish(&mut self, action: Action, implied: Option<End>) -> Option<()> {
        self.claims.push(Claim::Move(action));
        let litres = self.optional(Self::in_brackets);
        self.claims.extend(litres.map(Claim::Pours));
        let is_between_jugs = matches!((action.from, action.to), (Place::Jug(_), Place::Jug(_)));
        let has_until = self.phrase(&[Comma, Until]) || self.take(Until);
        let end = match implied {
            _ if has_until => self.until(action)?,
            Some(end) if is_between_jugs => end,
            Some(_) | None => return Some(()),
        };
        if self.take(Or) {
            // `until A is full or B is empty` is true of every move from B to A.
            let ends = [end, self.until(action)?];
            let is_rule =
                ends.contains(&End::Full(action.to)) && ends.contains(&End::Empty(action.from));
            return is_rule.then_some(());
        }
        let (jug, level) = match end {
            End::Full(Place::Jug(jug)) => (jug, *self.sizes.get(jug)?),
            End::Empty(Place::Jug(jug)) if jug < self.sizes.len() => (jug, 0),
            _ => return None,
        };
        self.claims.push(Claim::Holds { jug, level });
        Some(())
    }

    /// `A is full`, `it is empty`, `full`
    fn until(&mut self, Action { from, to }: Action) -> Option<End> {
        let place = if self.take(It) { None } else { self.optional(Self::place) };
        self.take(Is);
        self.take_as(|word| match word {
            Full => Some(End::Full(place.unwrap_or(to))),
            Empty => Some(End::Empty(place.unwrap_or(from))),
            _ => None,
        })
    }
}
