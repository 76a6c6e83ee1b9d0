//! One move in words.

use std::str::FromStr;

use super::{Unreadable, Written};
use crate::{Action, Names, Place, Puzzle};

const ARROWS: [&str; 7] = ["-->", "->", "=>", "⟶", "➔", "⇒", "→"];
const BARS: [&str; 2] = ["█", "░"];
const BULLETS: [&str; 6] = ["-", "–", "—", "•", "+", "·"];
const UNITS: [&str; 8] = ["l", "litre", "liter", "litres", "liters", "gal", "gallon", "gallons"];

/// The words of a move that are still to be read.
pub struct Phrase<'a> {
    words: &'a [&'a str],
    /// It names the jugs. Without one they have letters only.
    puzzle: Option<&'a Puzzle>,
}

impl Phrase<'_> {
    /// The move in a text, or `None` for the row of a table that shows the start.
    pub(super) fn read(text: &str, puzzle: Option<&Puzzle>) -> Result<Option<Written>, Unreadable> {
        let plain = ARROWS.iter().fold(text.to_lowercase(), |text, arrow| text.replace(arrow, "→"));
        let words = words(plain.trim().trim_end_matches(['.', '!']));
        let mut phrase = Phrase { words: &words, puzzle };
        let is_row = phrase.is_row();
        let is_level = |word: &&str| BARS.contains(word) || word.parse::<u64>().is_ok();
        if let ["0", "start", levels @ ..] = phrase.words
            && is_row
            && levels.iter().all(is_level)
        {
            return Ok(None);
        }
        phrase.label();
        match (phrase.action(), phrase.words) {
            (Some(action), []) => Ok(Some(Written { action, litres: None })),
            (Some(action), row @ [litres, ..]) if is_row && row.iter().all(is_level) => {
                Ok(Some(Written { action, litres: litres.parse().ok() }))
            }
            _ => Err(Unreadable::new(text)),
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

    fn expect(&mut self, word: &str) -> Option<()> {
        self.take(&[word]).then_some(())
    }

    fn number(&mut self) -> Option<u64> {
        let number = self.words.first()?.parse().ok()?;
        self.words = &self.words[1..];
        Some(number)
    }

    /// Passes over a bullet, a move's number and a word that only joins it to the last.
    fn label(&mut self) {
        self.take(&BULLETS);
        let unnumbered = self.words;
        self.take(&["step", "move", "(", "#"]);
        // In `5 L → 3 L` the number is a size, but in the row `5  L → A` of a table it is not.
        let unit = self.words.iter().skip(1).find(|&&word| word != "-");
        let is_size = unit.is_some_and(|unit| UNITS.contains(unit)) && !self.is_row();
        if is_size || self.number().is_none() {
            self.words = unnumbered;
        }
        while self.take(&[".", ")", ":", "-", "and", "then"]) {}
    }

    fn action(&mut self) -> Option<Action> {
        // In `drain → A` the first word is no verb.
        let is_arrow = self.words.get(1) == Some(&"→");
        let (from, to) = if self.take(&["fill"]) {
            let [jug] = self.objects()?;
            (Place::Tap, jug)
        } else if !is_arrow && self.take(&["empty", "drop", "drain"]) {
            let [jug] = self.objects()?;
            (jug, Place::Drain)
        } else if self.take(&["pour"]) {
            self.take(&["from"]);
            self.objects()?.into()
        } else {
            let from = self.place()?;
            self.expect("→")?;
            (from, self.place()?)
        };
        Some(Action { from, to })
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
        } else if let Some(size) = self.number() {
            self.take(&["-"]);
            self.take(&UNITS).then(|| self.take(&["jug"]))?;
            let sizes = self.puzzle?.sizes();
            let mut jugs = (0..sizes.len()).filter(|&jug| sizes[jug] == size);
            return jugs.next().filter(|_| jugs.next().is_none()).map(Place::Jug);
        }
        self.take(&["jug"]);
        let (letter, rest) = self.words.split_first()?;
        self.words = rest;
        self.puzzle.map_or(Names::LETTERS, Names::of).find(letter.parse().ok()?).map(Place::Jug)
    }
}

/// Runs of letters, runs of digits, and other marks singly. Markdown's emphasis is dropped.
fn words(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_alike = |c: char| {
            first.is_alphabetic() && c.is_alphabetic()
                || first.is_ascii_digit() && c.is_ascii_digit()
        };
        let end = text.find(|c| !is_alike(c)).unwrap_or(text.len()).max(first.len_utf8());
        if !first.is_whitespace() && !matches!(first, '*' | '`' | '"') {
            words.push(&text[..end]);
        }
        text = &text[end..];
    }
    words
}

impl FromStr for Action {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        Ok(Phrase::read(text, None)?.ok_or_else(|| Unreadable::new(text))?.action)
    }
}
