//! The one grammar of written plans. It reads every word or fails, in time linear in the text.
//!
//! This file has a plan's outline, `moves` the forms of a move, and `levels` those of jugs and states.

mod levels;
mod moves;
mod parser;

use parser::Parser;

use super::words::Word::{self, *};
use super::words::{Token, is_decoration, tokens};
use super::{Claim, Unreadable};
use crate::{Names, Puzzle};

/// All that a text claims, in order. Without a puzzle, jugs have only letters.
pub fn claims(text: &str, puzzle: Option<&Puzzle>) -> Result<Vec<Claim>, Unreadable> {
    let tokens = tokens(&text.to_ascii_lowercase());
    let (sizes, names) = puzzle.map_or((&[][..], Names::LETTERS), |it| (it.sizes(), Names::of(it)));
    let mut parser = Parser::new(&tokens, sizes, names);
    let last = tokens.iter().map(|token| token.word).rfind(|&word| word != LineEnd);
    if matches!(last, Some(Arrow | Then)) || depths(&tokens).last() > Some(0) {
        return Err(Unreadable::cut_off("list"));
    }
    let mut clause = 0;
    match parser.plan(&mut clause) {
        Some(()) => Ok(parser.claims),
        None => Err(Unreadable::not_a_move(clause_text(text, &tokens[clause..]))),
    }
}

/// How many brackets are open after each token. The one of `1)` closes nothing.
fn depths(tokens: &[Token]) -> impl Iterator<Item = usize> {
    tokens.iter().scan(0_usize, |depth, token| {
        *depth =
            (*depth + usize::from(token.word == Open)).saturating_sub((token.word == Close).into());
        Some(*depth)
    })
}

/// The text of some tokens, as far as a line end or a comma between moves.
fn clause_text<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    let is_end = |&(token, depth): &(&Token, usize)| {
        token.word == LineEnd || token.word == Comma && depth == 0
    };
    let end = tokens.iter().zip(depths(tokens)).find(is_end).map_or(text.len(), |it| it.0.at);
    let clause = &text[tokens.first().map_or(0, |first| first.at)..end];
    let closes_list = !clause.contains('[');
    clause.trim_matches(|c| is_decoration(c) || closes_list && c == ']')
}

impl Parser<'_> {
    /// Items between separators, in any lists. `clause` follows where the present one began.
    fn plan(&mut self, clause: &mut usize) -> Option<()> {
        let count = self.optional(Self::count);
        // Moves must stand apart, since `fill A B → C` could mean anything.
        let (mut is_apart, mut depth) = (true, 0_usize);
        let (mut moves, mut lists_states) = (0, false);
        while let Some(word) = self.peek() {
            let (first, follows_state) = (self.claims.len(), self.ends_in_state());
            let before = self.previous();
            if !matches!(word, Comma | LineEnd) && self.optional(|it| it.item(is_apart)).is_some() {
                match &self.claims[first.saturating_sub(1)..] {
                    // With a move to each line, a line opens with the state that ended the last.
                    [Claim::State(old), Claim::State(new)]
                        if old == new && before != Some(Arrow) =>
                    {
                        self.claims.pop();
                    }
                    _ if matches!(self.claims[first], Claim::Move(_)) => moves += 1,
                    _ => lists_states |= follows_state,
                }
                // Among moves, a state says what the jugs hold. Only in a list of states is it a move.
                if moves > 0 && lists_states {
                    return None;
                }
                is_apart = false;
                continue;
            }
            is_apart = match word {
                Comma | LineEnd | Bullet | Dash | Then => true,
                // Any more dots could stand for moves that are left out.
                Stop if !is_apart => true,
                // In `A → B → C` an arrow could part two moves, or join a third jug.
                Arrow if follows_state || self.peek_at(1).is_some_and(moves::is_verb) => true,
                Colon if before == Some(Then) => true,
                Open if is_apart => true,
                Close if depth > 0 => false,
                // UVa 571 ends a plan so.
                Success if self.rest().skip(1).all(|word| word == LineEnd) => false,
                _ => return None,
            };
            depth = depth + usize::from(word == Open) - usize::from(word == Close);
            self.advance();
            let opens_plan = word == Open && self.position() == 1;
            if matches!(word, Comma | LineEnd | Stop)
                || opens_plan && !matches!(self.peek(), Some(Number(_)))
            {
                *clause = self.position();
            }
        }
        *clause = 0;
        (depth == 0 && count.is_none_or(|count| count == moves)).then_some(())
    }

    /// The number of moves, on a line of its own, as POJ 3414 has it.
    fn count(&mut self) -> Option<u64> {
        let count = self.digits()?;
        self.expect(LineEnd).map(|()| count)
    }

    /// A row of a table, or a move or a state that may have its number before it.
    fn item(&mut self, is_apart: bool) -> Option<()> {
        let plain = match is_apart {
            true => self.optional(Self::row).or_else(|| self.optional(Self::step)),
            false => self.optional(Self::state),
        };
        plain.or_else(|| {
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
        } else if !is_apart {
            // In `fill A (3). Pour` the number belongs to the move before it.
            return self.take_as(|word| MARKS.contains(&word).then_some(()));
        } else if self.skip(&MARKS) {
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
            _ = it.take(Arrow) || it.take(Colon) || it.take(Dash) || it.take(Stop);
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
