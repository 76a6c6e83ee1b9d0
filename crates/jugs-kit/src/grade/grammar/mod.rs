//! The one grammar of written plans. It reads every word or fails, in time linear in the text.
//!
//! From the whole to its parts: a plan is an `outline` of `items`, which are made of `moves` and
//! `levels`. Each takes words from the `parser`, and gives it *claims*. So `fill B (0, 5)` claims a
//! move, and then a state.

mod items;
mod levels;
mod moves;
mod outline;
mod parser;

use outline::Outline;
use parser::Parser;

use super::words::Word::*;
use super::words::{Token, is_decoration, tokens};
use super::{Claim, Unreadable};
use crate::english::listed;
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
        None => Err(refusal(text, &tokens[outline.clause..], &outline.parser)),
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

/// Quotes the first clause of these tokens. If it names a jug that is not there, says which are.
fn refusal(text: &str, tokens: &[Token], parser: &Parser<'_>) -> Unreadable {
    let (clause, rest) = tokens.split_at(clause_len(tokens));
    let start = tokens.first().map_or(0, |token| token.at);
    let end = rest.first().map_or(text.len(), |token| token.at);
    let quoted = &text[start..end];
    let opens_no_list = !quoted.contains('[');
    let quoted = quoted.trim_matches(|c| is_decoration(c) || (opens_no_list && c == ']'));

    let mut refusal = Unreadable::not_a_move(quoted);
    if clause.iter().any(|token| parser.is_unknown_jug(token.word)) {
        let names = (0..parser.sizes.len()).map(|jug| parser.names.jug(jug));
        refusal.0 += &format!("; the jugs are called {}", listed(names));
    }
    refusal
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
