//! The outline of a plan: items, and the separators between them.
//!
//! An item is a move, a state or a row of a table. In `[1. fill B, then B → A (3, 2)]` the items are
//! `1. fill B` and `B → A (3, 2)`, and the separators are the brackets, the comma and `then`.

use super::super::Claim;
use super::super::words::Word::{self, *};
use super::Parser;
use super::moves::is_verb;

pub struct Outline<'a> {
    pub parser: Parser<'a>,
    /// Where the present clause began. It is quoted if the plan cannot be read.
    pub clause: usize,
    /// What has come since the last item, and what came before that item.
    gap: Gap,
    previous_gap: Gap,
    open_brackets: usize,
    kind: Option<Kind>,
}

/// What parts two items. Of several separators, the one that is last here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    /// Only a state or a numbered item may follow, since `fill A B → C` could mean anything.
    Nothing,
    Separator,
    Arrow,
}

/// Among moves, a state says what the jugs hold. In a list of states, it stands for a move. So a
/// plan cannot be both.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Moves,
    States,
}

impl<'a> Outline<'a> {
    pub fn new(parser: Parser<'a>) -> Self {
        let gap = Gap::Separator;
        Self { parser, clause: 0, gap, previous_gap: gap, open_brackets: 0, kind: None }
    }

    /// Reads to the last word, or fails.
    pub fn read(&mut self) -> Option<()> {
        let stated_count = self.parser.optional(Parser::count);
        while let Some(word) = self.parser.peek() {
            let first_claim = self.parser.claims.len();
            let is_apart = self.gap != Gap::Nothing;
            let may_open_item = !matches!(word, Comma | LineEnd);
            if may_open_item && self.parser.optional(|it| it.item(is_apart)).is_some() {
                self.end_item(first_claim)?;
            } else {
                self.separator(word)?;
            }
        }
        // Any fault that is left is one of the whole plan.
        self.clause = 0;
        let moves = self.parser.claims.iter().filter(|claim| matches!(claim, Claim::Move(_)));
        let is_count_right = stated_count.is_none_or(|count| count == moves.count() as u64);
        (self.open_brackets == 0 && is_count_right).then_some(())
    }

    /// Fits in the item that has just been read. Fails if the plan is of the other kind.
    fn end_item(&mut self, first_claim: usize) -> Option<()> {
        if let [Claim::State { .. }] = self.parser.claims[first_claim..] {
            self.allow_repeat();
        }
        if let Some(kind) = self.kind_of_item(first_claim)
            && *self.kind.get_or_insert(kind) != kind
        {
            return None;
        }
        self.previous_gap = self.gap;
        self.gap = Gap::Nothing;
        Some(())
    }

    /// With a move to each line, as in `(0,0) → (0,5)` over `(0,5) → (3,2)`, a line opens with the
    /// state that ended the last. A last line may give that state alone.
    fn allow_repeat(&mut self) {
        let ends_plan = self.previous_gap == Gap::Arrow && self.parser.peek().is_none();
        let opens_line = self.gap != Gap::Arrow && (ends_plan || self.parser.is_before_arrow());
        if let Some(Claim::State { may_repeat, .. }) = self.parser.claims.last_mut() {
            *may_repeat = opens_line;
        }
    }

    /// The kind of plan that the item shows this to be, if any.
    fn kind_of_item(&self, first_claim: usize) -> Option<Kind> {
        let (earlier, item) = self.parser.claims.split_at(first_claim);
        match (earlier.last(), item) {
            (_, [Claim::Move(_), ..]) => Some(Kind::Moves),
            (Some(Claim::State { levels: old, .. }), [Claim::State { levels: new, .. }]) => {
                (old != new || self.gap == Gap::Arrow).then_some(Kind::States)
            }
            (Some(Claim::State { .. }), _) => Some(Kind::States),
            _ => None,
        }
    }

    /// Takes the next word, if it may stand between items here.
    fn separator(&mut self, word: Word) -> Option<()> {
        self.gap = self.gap_after(word)?;
        self.parser.advance();
        match word {
            Open => self.open_brackets += 1,
            Close => self.open_brackets -= 1,
            _ => {}
        }
        let opens_plan = word == Open && self.parser.position() == 1;
        let opens_list = opens_plan && !matches!(self.parser.peek(), Some(Number(_)));
        if opens_list || matches!(word, Comma | LineEnd | Stop) {
            self.clause = self.parser.position();
        }
        Some(())
    }

    fn gap_after(&self, word: Word) -> Option<Gap> {
        let parser = &self.parser;
        let apart = self.gap.max(Gap::Separator);
        match word {
            Arrow | Dash if parser.ends_in_state() && parser.is_before_arrow() => Some(Gap::Arrow),
            // In `A → B → C` an arrow could part two moves, or join a third jug.
            Arrow if parser.peek_at(1).is_some_and(is_verb) => Some(Gap::Arrow),
            Comma | LineEnd | Bullet | Dash | Then => Some(apart),
            // Any more dots could stand for moves that are left out.
            Stop if self.gap == Gap::Nothing => Some(apart),
            Colon if parser.previous() == Some(Then) => Some(apart),
            Open if self.gap != Gap::Nothing => Some(apart),
            Close if self.open_brackets > 0 => Some(Gap::Nothing),
            Success if parser.rest().skip(1).all(|it| matches!(it, LineEnd | Close)) => {
                Some(Gap::Nothing)
            }
            _ => None,
        }
    }
}
