//! The forms of an item: a move or a state, perhaps with its number, or a row of a table.

use super::super::Claim;
use super::super::words::Word::{self, *};
use super::Parser;

impl Parser<'_> {
    /// The number of moves, on a line of its own, as POJ 3414 has it.
    pub(super) fn count(&mut self) -> Option<u64> {
        let count = self.digits()?;
        self.expect(LineEnd).map(|()| count)
    }

    /// `is_apart` tells whether a separator has come since the last item.
    pub(super) fn item(&mut self, is_apart: bool) -> Option<()> {
        let unlabelled = match is_apart {
            true => self.optional(Self::row).or_else(|| self.optional(Self::step)),
            false => self.optional(Self::state),
        };
        unlabelled.or_else(|| {
            self.label(is_apart)?;
            self.skip(&[Then]);
            self.step()
        })
    }

    /// `1.`, `(2)`, `Step 3:`, `Start:` or a bare `4`.
    fn label(&mut self, is_apart: bool) -> Option<()> {
        const MARKS: [Word; 4] = [Stop, Close, Colon, Dash];
        match self.take_as(Some)? {
            Step => self.number().map(drop)?,
            Open => self.digits().and(self.peek().filter(|&next| next == Close)).map(drop)?,
            Number(_) | Start => {}
            _ => return None,
        }
        let unit = self.optional(|it| {
            it.take(Dash);
            it.unit().then_some(())
        });
        if unit.is_some() {
            // In `4-L → A` the number is a size, even if no jug has it.
            return None;
        }
        if !is_apart {
            // In `fill A (3). Pour` the number belongs to the move before it.
            return self.take_any(&MARKS).then_some(());
        }
        if self.skip(&MARKS) {
            self.skip(&[LineEnd, Bullet, Dash]);
        }
        Some(())
    }

    /// A move and perhaps the levels that it leaves, or else a state.
    fn step(&mut self) -> Option<()> {
        if self.optional(Self::action).is_none() {
            return self.state();
        }
        self.optional(|it| {
            it.take_any(&[Arrow, Colon, Dash, Stop]);
            it.levels()
        });
        Some(())
    }

    /// A row of our own table: a number, a move with its litres, and each level with its bar.
    fn row(&mut self) -> Option<()> {
        self.digits()?;
        if !self.take(Start) {
            self.arrow()?;
            let litres = self.digits()?;
            self.claims.push(Claim::Pours(litres));
        }
        (0..self.sizes.len().max(1)).try_for_each(|jug| {
            let level = self.digits()?;
            self.claims.push(Claim::Holds { jug, level });
            self.skip(&[Bar]).then_some(())
        })
    }
}
