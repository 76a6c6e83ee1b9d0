//! What the address holds. `docs/web.md` has the format.

use std::fmt;
use std::num::NonZeroU32;
use std::rc::Rc;
use std::str::FromStr;

use jugs_kit::{Order, Puzzle, Request};
use serde::{Deserialize, Serialize};

use crate::Playable;

const VERSION: u32 = 1;

/// Any other key was added on the way, as by a newsletter, and is passed over.
const KEYS: [&str; 6] = ["v", "level", "play", "solve", "worksheet", "judge"];

/// More would take the page too long to lay out, and a class too long to solve.
pub const MOST_EXERCISES: u64 = 60;
pub const MOST_MOVES: u64 = 40;

/// A view and what it shows. It displays and parses as the fragment of an address, with its `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// A game.
    Play(Playable),
    /// A puzzle's answer.
    Solve(Rc<Puzzle>),
    /// A worksheet.
    Worksheet(Order),
    /// A judge, by its name.
    Judge(&'static str),
}

/// Why an address cannot be followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// It has a later version of the format.
    #[error("This link was made by a newer version of the page, and opens only there.")]
    Newer,
    /// It is cut short or garbled.
    #[error("Part of this link is missing or has been changed. Copy it again, all of it.")]
    Damaged,
}

/// An [`Order`] as JSON. Its keys are the options of `jugs puzzles`.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OrderKeys {
    count: usize,
    jug_count: usize,
    tap: bool,
    moves: [u64; 2],
    max_size: u64,
    seed: u64,
}

impl From<&Order> for OrderKeys {
    fn from(&Order { count, jug_count, tap, ref moves, max_size, seed, .. }: &Order) -> Self {
        Self { count, jug_count, tap, moves: [*moves.start(), *moves.end()], max_size, seed }
    }
}

impl From<OrderKeys> for Order {
    fn from(keys: OrderKeys) -> Self {
        let OrderKeys { count, jug_count, tap, moves: [least, most], max_size, seed } = keys;
        Self { tap, moves: least..=most, max_size, seed, ..Self::new(count, jug_count) }
    }
}

/// A value as links and storage spell it.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("all that the page writes has its JSON")
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (key, value) = match self {
            Self::Play(Playable::Level(number)) => ("level", number.to_string()),
            Self::Play(Playable::Puzzle(puzzle)) => ("play", json(&**puzzle)),
            Self::Solve(puzzle) => ("solve", json(&**puzzle)),
            Self::Worksheet(order) => ("worksheet", json(&OrderKeys::from(order))),
            Self::Judge(name) => ("judge", name.to_string()),
        };
        let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
        write!(f, "#v={VERSION}&{key}={value}")
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        // Those who add keys may start them with either mark.
        let fragment = fragment.trim_start_matches('#').replace('?', "&");
        let pairs: Vec<_> = form_urlencoded::parse(fragment.as_bytes())
            .filter(|(key, _)| KEYS.contains(&&**key))
            .collect();
        let version = pairs.first().filter(|it| it.0 == "v").and_then(|it| it.1.parse().ok());
        match (version, &pairs[..]) {
            (Some(VERSION), [_, (key, value)]) => Self::read(key, value).ok_or(LinkError::Damaged),
            (Some(version), _) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }
}

impl Link {
    fn read(key: &str, value: &str) -> Option<Self> {
        let puzzle = || Some(value.parse::<Request>().ok()?.puzzle.into());
        match key {
            "level" => Some(Self::Play(Playable::Level(value.parse::<NonZeroU32>().ok()?.get()))),
            "play" => Some(Self::Play(Playable::Puzzle(puzzle()?))),
            "solve" => Some(Self::Solve(puzzle()?)),
            "worksheet" => {
                let order = Order::from(serde_json::from_str::<OrderKeys>(value).ok()?);
                let fits = (1..=MOST_EXERCISES).contains(&(order.count as u64))
                    && *order.moves.end() <= MOST_MOVES;
                (fits && order.check().is_ok()).then_some(Self::Worksheet(order))
            }
            "judge" => Some(Self::Judge(jugs_judge::named(value)?.name)),
            _ => None,
        }
    }
}
