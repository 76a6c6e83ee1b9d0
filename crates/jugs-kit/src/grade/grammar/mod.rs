//! The one grammar of written plans. It reads every word or fails, in time linear in the text.
//!
//! From the whole to its parts: a plan is an `outline` of `items`, which are made of `moves`,
//! `places` and `levels`. Each takes words from the `parser`, and gives it *claims*. So
//! `fill B (0, 5)` claims a move, and then a state. What cannot be read gets a `refusal`.

mod items;
mod levels;
mod moves;
mod outline;
mod parser;
mod places;
mod refusal;

use outline::Outline;
use parser::Parser;
use refusal::refusal;

use super::words::Word::*;
use super::words::{Token, tokens};
use super::{Claim, Unreadable};
use crate::{Place, Puzzle};

/// All that a text claims, in order. Without a puzzle, a jug can be named only by its letter.
pub fn claims(text: &str, puzzle: Option<&Puzzle>) -> Result<Vec<Claim>, Unreadable> {
    // ASCII's lower case keeps each byte in its place, so a refusal can quote the text itself.
    let tokens = tokens(&text.to_ascii_lowercase());
    if is_cut_off(&tokens) {
        return Err(Unreadable::cut_off("list"));
    }
    let mut outline = Outline::new(Parser::new(&tokens, puzzle));
    match outline.read() {
        Some(()) => Ok(outline.parser.claims),
        None => Err(refusal(text, &tokens[outline.clause..], puzzle)),
    }
}

/// The place that a text names, if it says no more than that.
pub fn place(text: &str, puzzle: &Puzzle) -> Option<Place> {
    let tokens = tokens(&text.to_ascii_lowercase());
    let mut parser = Parser::new(&tokens, Some(puzzle));
    parser.place().filter(|_| parser.peek().is_none())
}

fn is_cut_off(tokens: &[Token]) -> bool {
    let last_word = tokens.iter().map(|token| token.word).rfind(|&word| word != LineEnd);
    matches!(last_word, Some(Arrow | Then)) || tokens.iter().fold(0, open_brackets) > 0
}

/// How many brackets are open after a token. Closing one when none is open, as in `1)`, is ignored.
fn open_brackets(before: usize, token: &Token) -> usize {
    match token.word {
        Open => before + 1,
        Close => before.saturating_sub(1),
        _ => before,
    }
}
