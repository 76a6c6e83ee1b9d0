use std::ops::RangeInclusive;

use jugs_kit::Order;
use jugs_kit::read::{range, whole_number};

use super::{Errors, Form, number};
use crate::sheet::{MOST_EXERCISES, MOST_MOVES, Sheet};

/// A worksheet's order as it is typed.
#[derive(Clone, PartialEq)]
pub struct OrderForm {
    pub count: String,
    pub jugs: Jugs,
    pub moves: String,
    pub max_size: String,
    pub seed: u64,
    pub has_key: bool,
    /// The order that the form was opened with, which may be more than it offers.
    linked: Sheet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Count,
    Jugs,
    Moves,
    MaxSize,
}

/// What each exercise has.
#[derive(Clone, Copy, PartialEq)]
pub struct Jugs {
    pub count: usize,
    pub tap: bool,
}

/// What the form allows for some jugs. Smaller sizes soon leave only sets such as 1, 1, 1 and 14,
/// and more moves or more jugs can take minutes.
struct Limits {
    max_size: RangeInclusive<u64>,
    moves: u64,
}

impl Jugs {
    /// Each with its words in the menu.
    pub const OFFERED: [(Self, &str); 5] = [
        (Self { count: 2, tap: true }, "Two, and a tap"),
        (Self { count: 3, tap: false }, "Three"),
        (Self { count: 3, tap: true }, "Three, and a tap"),
        (Self { count: 4, tap: false }, "Four"),
        (Self { count: 4, tap: true }, "Four, and a tap"),
    ];

    pub fn is_offered(self) -> bool {
        Self::OFFERED.iter().any(|it| it.0 == self)
    }

    fn limits(self) -> Limits {
        match self {
            Self { count: ..=3, .. } => Limits { max_size: 10..=200, moves: MOST_MOVES },
            Self { tap: false, .. } => Limits { max_size: 25..=100, moves: 12 },
            Self { tap: true, .. } => Limits { max_size: 50..=100, moves: 8 },
        }
    }
}

impl OrderForm {
    /// Changes the jugs, and with them a largest size that they do not allow.
    pub fn choose(&mut self, jugs: Jugs) {
        self.jugs = jugs;
        let (least, most) = jugs.limits().max_size.into_inner();
        if let Ok(size) = number(&self.max_size, whole_number) {
            self.max_size = size.clamp(least, most).to_string();
        }
    }
}

impl Form for OrderForm {
    type Field = Field;
    type Meaning = Sheet;

    fn of(&sheet: &Sheet) -> Self {
        let order = sheet.order();
        let (least, most) = order.moves.into_inner();
        Self {
            count: order.count.to_string(),
            jugs: Jugs { count: order.jug_count, tap: order.tap },
            moves: if least == most { least.to_string() } else { format!("{least}-{most}") },
            max_size: order.max_size.to_string(),
            seed: order.seed,
            has_key: sheet.has_key(),
            linked: sheet.with_key(true),
        }
    }

    fn read(&self) -> Result<Sheet, Errors<Field>> {
        let as_linked = self.linked.with_key(self.has_key);
        if *self == Self::of(&as_linked) {
            return Ok(as_linked);
        }
        let mut errors = Errors::new();
        let limits = self.jugs.limits();
        let offered = Some(self.jugs).filter(|it| it.is_offered());
        let parts = (
            errors.note(Field::Jugs, offered.ok_or("to change this worksheet, choose other jugs")),
            errors.note(Field::Count, within(&self.count, 1..=MOST_EXERCISES)),
            errors.note(Field::Moves, moves(&self.moves, limits.moves)),
            errors.note(Field::MaxSize, within(&self.max_size, limits.max_size)),
        );
        let (Some(jugs), Some(count), Some(moves), Some(max_size)) = parts else {
            return Err(errors);
        };
        let usual = Order::new(count as usize, jugs.count);
        let order = Order { tap: jugs.tap, moves, max_size, seed: self.seed, ..usual };
        Ok(Sheet::from(order).with_key(self.has_key))
    }
}

fn within(text: &str, limits: RangeInclusive<u64>) -> Result<u64, String> {
    let number = Some(number(text, whole_number)?).filter(|it| limits.contains(it));
    number.ok_or_else(|| format!("type a number from {} to {}", limits.start(), limits.end()))
}

fn moves(text: &str, most: u64) -> Result<RangeInclusive<u64>, String> {
    match number(text, range)? {
        moves if moves.is_empty() => Err("put the smaller number first".into()),
        moves if *moves.start() == 0 || *moves.end() > most => {
            Err(format!("keep within 1 to {most}"))
        }
        moves => Ok(moves),
    }
}
