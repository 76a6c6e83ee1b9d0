use super::super::Claim;
use super::super::words::{Token, Word};
use crate::{Names, Puzzle};

/// A place among a plan's words, and what those before it claim.
///
/// A rule returns `None` if the words do not fit it. It may have taken some by then, so a rule that
/// is one of several choices goes through [`Self::optional`].
pub struct Parser<'a> {
    tokens: &'a [Token],
    position: usize,
    pub claims: Vec<Claim>,
    pub sizes: &'a [u64],
    pub names: Names,
}

impl<'a> Parser<'a> {
    pub fn new(tokens: &'a [Token], puzzle: Option<&'a Puzzle>) -> Self {
        let sizes = puzzle.map_or(&[][..], Puzzle::sizes);
        let names = puzzle.map_or(Names::LETTERS, Names::of);
        Self { tokens, position: 0, claims: Vec::with_capacity(32), sizes, names }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn rest(&self) -> impl Iterator<Item = Word> {
        self.tokens[self.position..].iter().map(|token| token.word)
    }

    /// The last word that was taken.
    pub fn previous(&self) -> Option<Word> {
        self.tokens[..self.position].last().map(|token| token.word)
    }

    pub fn peek(&self) -> Option<Word> {
        self.peek_at(0)
    }

    pub fn peek_at(&self, ahead: usize) -> Option<Word> {
        self.tokens.get(self.position + ahead).map(|token| token.word)
    }

    pub fn advance(&mut self) {
        self.position += 1;
    }

    /// Takes the next word if it means something to `read`.
    pub fn take_as<T>(&mut self, read: impl FnOnce(Word) -> Option<T>) -> Option<T> {
        read(self.peek()?).inspect(|_| self.advance())
    }

    pub fn expect(&mut self, word: Word) -> Option<()> {
        self.take_as(|next| (next == word).then_some(()))
    }

    /// Takes this word if it is next, and says whether it was.
    pub fn take(&mut self, word: Word) -> bool {
        self.expect(word).is_some()
    }

    /// Takes the next word if it is among these, and says whether it was.
    pub fn take_any(&mut self, words: &[Word]) -> bool {
        words.iter().any(|&word| self.take(word))
    }

    /// Takes these words if all of them are next, and says whether they were.
    pub fn phrase(&mut self, words: &[Word]) -> bool {
        self.optional(|it| words.iter().try_for_each(|&word| it.expect(word))).is_some()
    }

    /// Takes words for as long as they are among these, and says whether any was.
    pub fn skip(&mut self, words: &[Word]) -> bool {
        let count = self.rest().take_while(|word| words.contains(word)).count();
        self.position += count;
        count > 0
    }

    /// Takes and claims what a rule does, but nothing if it fails.
    pub fn optional<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let position = self.position;
        let claims = self.claims.len();
        let read = rule(self);
        if read.is_none() {
            self.position = position;
            self.claims.truncate(claims);
        }
        read
    }

    /// Takes a comma and any line ends after it, and says whether there was one.
    pub fn comma(&mut self) -> bool {
        self.expect(Word::Comma).map(|()| self.skip(&[Word::LineEnd])).is_some()
    }

    /// A number in digits.
    pub fn digits(&mut self) -> Option<u64> {
        self.take_as(|word| if let Word::Number(number) = word { Some(number) } else { None })
    }

    /// A number in digits or in words.
    pub fn number(&mut self) -> Option<u64> {
        self.take_as(|word| match word {
            Word::Number(number) | Word::Spelt(number) => Some(number),
            _ => None,
        })
    }
}
