//! Tells which clause of a plan cannot be read and, for a near miss, what would be.

use super::super::words::Word::*;
use super::super::words::{Token, is_decoration};
use super::super::{Claim, Unreadable};
use super::moves::is_verb;
use super::places::NOUNS;
use super::{Parser, open_brackets};
use crate::english::listed;
use crate::{Levels, Puzzle};

/// What to write in place of some words.
struct Advice {
    text: String,
    /// The position after those words.
    end: usize,
}

/// Quotes the first clause of these tokens, with advice on its first near miss.
pub fn refusal(text: &str, tokens: &[Token], puzzle: Option<&Puzzle>) -> Unreadable {
    let len = clause_len(tokens);
    let Some(advice) = puzzle.and_then(|puzzle| first_advice(tokens, len, puzzle)) else {
        return Unreadable::not_a_move(quoted(text, tokens, len));
    };
    // A state without brackets runs past the comma that ends its clause.
    let Unreadable(why) = Unreadable::not_a_move(quoted(text, tokens, len.max(advice.end)));
    Unreadable(format!("{why}; {}", advice.text))
}

/// A clause runs to a line end, or to a comma or semicolon outside brackets.
fn clause_len(tokens: &[Token]) -> usize {
    let mut open = 0;
    let ends_clause = |token: &Token| {
        open = open_brackets(open, token);
        token.word == LineEnd || token.word == Comma && open == 0
    };
    tokens.iter().position(ends_clause).unwrap_or(tokens.len())
}

/// The text of the first `len` tokens.
fn quoted<'a>(text: &'a str, tokens: &[Token], len: usize) -> &'a str {
    let start = tokens.first().map_or(0, |token| token.at);
    let end = tokens.get(len).map_or(text.len(), |token| token.at);
    let quoted = &text[start..end];
    let opens_no_list = !quoted.contains('[');
    quoted.trim_matches(|c| is_decoration(c) || (opens_no_list && c == ']'))
}

/// Advice on the first near miss that begins among the first `len` tokens.
fn first_advice(tokens: &[Token], len: usize, puzzle: &Puzzle) -> Option<Advice> {
    let mut parser = Parser::new(tokens, Some(puzzle));
    let mut open = 0;
    for token in &tokens[..len] {
        let mut text = parser.optional(Parser::misnamed_jug);
        if text.is_none() && open == 0 {
            text = parser.optional(Parser::bare_state);
        }
        if let Some(text) = text {
            return Some(Advice { text, end: parser.position() });
        }
        open = open_brackets(open, token);
        parser.advance();
    }
    None
}

/// The forms of a near miss. Each returns its advice.
impl Parser<'_> {
    /// `jug 2`, or a name that no jug has. `L` is more often a unit.
    fn misnamed_jug(&mut self) -> Option<String> {
        if self.take_any(&NOUNS) {
            let number = self.digits().filter(|_| !self.unit())?;
            let Some(jug) = self.jug_named(NumberedJug(number)) else {
                return Some(self.list_of_jugs());
            };
            let name = self.names.jug(jug);
            return Some(format!("write Jug{number}, with no space, if you mean {name}"));
        }
        let word = self.take_as(Some)?;
        let is_name = matches!(word, Letter(_) | NumberedJug(_)) && word != Letter(b'l');
        (is_name && self.jug_named(word).is_none()).then(|| self.list_of_jugs())
    }

    fn list_of_jugs(&self) -> String {
        let names = (0..self.sizes.len()).map(|jug| self.names.jug(jug));
        format!("the jugs are called {}", listed(names))
    }

    /// `0,5`. But in `pour 5, 3` the numbers stand for jugs, and one number could be anything.
    fn bare_state(&mut self) -> Option<String> {
        if self.sizes.len() < 2 || self.previous().is_some_and(is_verb) {
            return None;
        }
        self.bare_levels()?;
        let Some(Claim::State { levels, .. }) = self.claims.last() else { return None };
        Some(format!("write a state in brackets, as in {}", Levels::new(levels)))
    }
}
