//! The moves in a phrase: the text between two commas or line ends.

use std::str::FromStr;

use super::{Unreadable, Written};
use crate::{Action, Names, Place, Puzzle};

const ARROWS: [&str; 7] = ["-->", "->", "=>", "⟶", "➔", "⇒", "→"];
const BARS: [&str; 2] = ["█", "░"];
const DASHES: [char; 4] = ['‐', '‑', '–', '—'];
const BULLETS: [&str; 5] = ["-", "•", "+", "·", "#"];
const SEQUELS: [&str; 6] = ["and", "then", "first", "next", "now", "finally"];
const UNITS: [&str; 8] = ["l", "litre", "liter", "litres", "liters", "gal", "gallon", "gallons"];

/// The words that are still to be read.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    words: &'a [&'a str],
    /// It names the jugs. Without one they have letters only.
    puzzle: Option<&'a Puzzle>,
}

impl Phrase<'_> {
    /// Reads every word of a text, or else none. The row of a table that shows the start has no move.
    pub(super) fn read(text: &str, puzzle: Option<&Puzzle>) -> Result<Vec<Written>, Unreadable> {
        let plain = text.to_lowercase().replace(DASHES, "-");
        let plain = ARROWS.iter().fold(plain, |text, arrow| text.replace(arrow, "→"));
        let mut phrase = Phrase { words: &words(&plain), puzzle };
        let moves = if phrase.is_row() { phrase.row() } else { phrase.sentences() };
        moves.ok_or_else(|| Unreadable::new(text))
    }

    /// A row of our own table: a number, a move, its litres, and the levels.
    fn row(&mut self) -> Option<Vec<Written>> {
        let mut moves = Vec::new();
        if !self.take_all("0 start") {
            self.number();
            moves.push(Written { action: self.action()?, litres: self.number() });
        }
        let is_level = |word: &&str| BARS.contains(word) || is_number(word);
        self.words.iter().all(is_level).then_some(moves)
    }

    /// Moves with a mark or a word between them, since `fill A B → C` could mean anything.
    fn sentences(&mut self) -> Option<Vec<Written>> {
        let (mut moves, mut is_apart) = (Vec::new(), true);
        loop {
            is_apart |= self.skip(&BULLETS) | self.skip(&SEQUELS);
            if self.words.is_empty() {
                return Some(moves);
            }
            is_apart |= self.label() | self.skip(&SEQUELS);
            moves.push(Written { action: self.action().filter(|_| is_apart)?, litres: None });
            self.optional(Self::levels);
            is_apart = self.take(&[".", "!"]);
        }
    }

    fn is_row(&self) -> bool {
        self.words.last().is_some_and(|word| BARS.contains(word))
    }

    /// Takes the next word if it is one of these.
    fn take(&mut self, choices: &[&str]) -> bool {
        let is_next = self.words.first().is_some_and(|word| choices.contains(word));
        self.words = &self.words[usize::from(is_next)..];
        is_next
    }

    /// Takes words for as long as they are among these, and says whether any was.
    fn skip(&mut self, choices: &[&str]) -> bool {
        std::iter::from_fn(|| self.take(choices).then_some(())).count() > 0
    }

    fn expect(&mut self, choices: &[&str]) -> Option<()> {
        self.take(choices).then_some(())
    }

    /// Takes what `read` does, but nothing if it fails.
    fn optional(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let mut ahead = *self;
        read(&mut ahead).map(|()| *self = ahead).is_some()
    }

    /// Takes these words if all of them are next.
    fn take_all(&mut self, words: &str) -> bool {
        self.optional(|it| words.split(' ').try_for_each(|word| it.expect(&[word])))
    }

    fn number(&mut self) -> Option<u64> {
        let number = self.words.first()?.parse().ok()?;
        self.words = &self.words[1..];
        Some(number)
    }

    /// Passes over a move's number, and says whether a mark followed.
    fn label(&mut self) -> bool {
        self.optional(|it| {
            it.take(&["step", "move", "("]);
            // In `5 L → 3 L` the number is a size, but in `5. L → A` it is not.
            let unit = it.words.iter().skip(1).find(|&&word| word != "-");
            it.number().filter(|_| unit.is_none_or(|unit| !UNITS.contains(unit))).map(drop)
        });
        self.skip(&[".", ")", ":", "-"])
    }

    /// The levels that a move leaves, in brackets. Fewer numbers than jugs could be litres to pour.
    fn levels(&mut self) -> Option<()> {
        const MARKS: [&str; 8] = [",", ";", "=", ":", "/", "-", "jug", "state"];
        self.take(&["→", ":", "-", "=", "."]);
        self.expect(&["(", "["])?;
        let end = self.words.iter().position(|&word| word == ")" || word == "]")?;
        let inside = &self.words[..end];
        self.words = &self.words[end + 1..];
        let is_level = |word: &&str| {
            is_number(word)
                || MARKS.contains(word)
                || UNITS.contains(word)
                || self.jug(word).is_some()
        };
        let numbers = inside.iter().filter(|word| is_number(word)).count();
        (inside.iter().all(is_level) && numbers >= self.puzzle?.sizes().len()).then_some(())
    }

    fn action(&mut self) -> Option<Action> {
        // In `drain → A` the first word is no verb.
        let is_arrow = self.words.get(1) == Some(&"→");
        let (from, to) = if self.take_all("fill up") || self.take(&["fill", "refill"]) {
            let [jug] = self.objects()?;
            self.pass_over(&["up", "completely", "with water", "from the tap"]);
            (Place::Tap, jug)
        } else if self.take_all("pour out")
            || !is_arrow && self.take(&["empty", "drop", "drain", "dump"])
        {
            let [jug] = self.objects()?;
            self.pass_over(&["completely", "into the drain", "down the drain"]);
            (jug, Place::Drain)
        } else if self.take(&["pour", "transfer"]) {
            self.pass_over(&["water", "from"]);
            let places = self.objects()?;
            self.optional(Self::until);
            places.into()
        } else {
            let from = self.place()?;
            self.expect(&["→", "to", "into"])?;
            (from, self.place()?)
        };
        Some(Action { from, to })
    }

    /// Takes any of these, in this order. They add nothing to a move.
    fn pass_over(&mut self, fillers: &[&str]) {
        fillers.iter().for_each(|filler| _ = self.take_all(filler));
    }

    /// `until A is full`, which only restates the rule.
    fn until(&mut self) -> Option<()> {
        self.expect(&["until"])?;
        self.optional(|it| it.expect(&["it"]).or_else(|| it.place().map(drop)));
        self.take(&["is"]);
        self.expect(&["full", "empty"])
    }

    /// What follows a verb: `A into B`, or `(2,1)`, where numbers count the jugs from 1.
    fn objects<const N: usize>(&mut self) -> Option<[Place; N]> {
        let in_brackets = self.take(&["("]);
        let mut places = [Place::Tap; N];
        for (index, place) in places.iter_mut().enumerate() {
            if index > 0 {
                self.take(&["into", "in", "to", "→", ","]);
            }
            *place = match in_brackets.then(|| self.number()).flatten() {
                Some(number) => Place::Jug(usize::try_from(number).ok()?.checked_sub(1)?),
                None => self.place()?,
            };
        }
        (!in_brackets || self.take(&[")"])).then_some(places)
    }

    /// A bare number is no place: it could be a jug's size or its position.
    fn place(&mut self) -> Option<Place> {
        self.take(&["the"]);
        if self.take(&["tap"]) {
            return Some(Place::Tap);
        } else if self.take(&["drain"]) {
            return Some(Place::Drain);
        }
        let sizes = self.puzzle.map_or(&[][..], Puzzle::sizes);
        if self.words.first().is_some_and(is_number) {
            let size = self.size()?;
            self.take(&["jug"]);
            let mut jugs = (0..sizes.len()).filter(|&jug| sizes[jug] == size);
            return jugs.next().filter(|_| jugs.next().is_none()).map(Place::Jug);
        }
        self.take(&["jug"]);
        let jug = self.jug(self.words.first()?)?;
        self.words = &self.words[1..];
        // As in `B (5 L)`.
        self.optional(|it| {
            it.expect(&["("])?;
            it.size().filter(|size| sizes.get(jug) == Some(size))?;
            it.expect(&[")"])
        });
        Some(Place::Jug(jug))
    }

    fn size(&mut self) -> Option<u64> {
        let size = self.number()?;
        self.take(&["-"]);
        self.take(&UNITS).then_some(size)
    }

    fn jug(&self, letter: &str) -> Option<usize> {
        self.puzzle.map_or(Names::LETTERS, Names::of).find(letter.parse().ok()?)
    }
}

fn is_number(word: &&str) -> bool {
    word.parse::<u64>().is_ok()
}

/// Runs of letters, runs of digits, and other marks singly. Quotes and Markdown's emphasis are dropped.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_alike = |c: char| {
            first.is_alphabetic() && c.is_alphabetic()
                || first.is_ascii_digit() && c.is_ascii_digit()
        };
        let end = text.find(|c| !is_alike(c)).unwrap_or(text.len()).max(first.len_utf8());
        if !first.is_whitespace() && !matches!(first, '*' | '_' | '`' | '"' | '\'' | '“' | '”')
        {
            words.push(&text[..end]);
        }
        text = &text[end..];
    }
    words
}

impl FromStr for Action {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        match Phrase::read(text, None)?[..] {
            [one] => Ok(one.action),
            _ => Err(Unreadable::new(text)),
        }
    }
}
